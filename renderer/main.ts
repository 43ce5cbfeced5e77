import { mount } from 'svelte';
import { connect } from './app/connection.svelte.ts';
import App from './shell/App.svelte';
import { prepareFor } from './shell/loading.svelte.ts';
import './ui/styles.css';

// Left to the first layout, the fonts would be fetched only after main had answered.
for (const font of document.fonts) void font.load();

await connect(prepareFor);
mount(App, { target: document.body });
