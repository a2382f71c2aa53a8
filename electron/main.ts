import { app, BrowserWindow, dialog, ipcMain, Menu, protocol, session } from 'electron';
import { limitHeapGrowth } from '../main/api/jobs/heap-growth.ts';
import { startShell } from './shell.ts';

limitHeapGrowth();
startShell(
  {
    app,
    protocol,
    ipcMain,
    dialog: {
      showOpenDialog: (window, options) => dialog.showOpenDialog(window as BrowserWindow, options),
      showSaveDialog: (window, options) => dialog.showSaveDialog(window as BrowserWindow, options),
      showMessageBoxSync: (window, options) => dialog.showMessageBoxSync(window as BrowserWindow, options),
    },
    showContextMenu: (template) => Menu.buildFromTemplate(template).popup(),
    webSession: () => session.defaultSession,
    createWindow: (options) => new BrowserWindow(options),
    setMenu: (template) => Menu.setApplicationMenu(Menu.buildFromTemplate(template)),
  },
  { argv: process.argv, cwd: process.cwd(), platform: process.platform },
);
