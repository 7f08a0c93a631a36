import { render } from 'preact';
import { App } from './app.tsx';
import { client } from './client.ts';
import { listenForKeys } from './keyboard.ts';

client.connect();
listenForKeys();
render(<App />, document.body.appendChild(document.createElement('div')));
