// Runs in the MTurk task page, outside the app.
import { fromOutside, pastedShare } from '../../../main/model/pasting.ts';

/** Keeps the pasted share in the form's hidden field. */
export function watchPasting(answer: HTMLTextAreaElement): void {
  const field = document.getElementById('pasted') as HTMLInputElement;
  const { rule } = field.dataset;
  const own = Array.from(document.querySelectorAll('.given'), ({ childNodes }) =>
    Array.from(childNodes, ({ textContent }) => textContent).join(' '),
  );
  const pastes: string[] = [];
  const onPaste = (event: Event, data: DataTransfer | null): void => {
    const outside = fromOutside(data?.getData('text/plain') ?? '', [...own, answer.value]);
    if (!outside.length) return;
    if (rule === 'forbid') event.preventDefault();
    else pastes.push(...outside);
    if (rule !== 'record') document.getElementById('pasting')?.classList.add('block');
  };
  answer.addEventListener('paste', (event) => onPaste(event, event.clipboardData));
  answer.addEventListener('drop', (event) => onPaste(event, event.dataTransfer));
  for (const name of ['copy', 'cut']) answer.addEventListener(name, () => own.push(answer.value));
  answer.addEventListener('input', () => {
    field.value = String(pastedShare(answer.value, pastes));
  });
}
