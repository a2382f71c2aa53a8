import './core/no-eval.ts';
import './styles/theme.css';
import './styles/base.css';
import './styles/layout.css';
import './styles/controls.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { queryClient } from './core/queries.ts';
import { isStudyLink, Participant } from './prolific/Participant.tsx';
import { App } from './shell/App.tsx';

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>{isStudyLink ? <Participant /> : <App />}</QueryClientProvider>
  </StrictMode>,
);
