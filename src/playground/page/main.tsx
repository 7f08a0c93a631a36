import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { client } from './client.ts';
import { listenForKeys } from './keyboard.ts';

client.connect();
listenForKeys();
createRoot(document.body.appendChild(document.createElement('div'))).render(<App />);
