import { mount } from 'svelte';
import { connect } from './app/connection.svelte.ts';
import App from './App.svelte';
import './ui/styles.css';

await connect();
mount(App, { target: document.body });
