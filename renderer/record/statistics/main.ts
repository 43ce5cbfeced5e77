import { mount } from 'svelte';
import { connect } from '../../app/connection.svelte.ts';
import '../../games/index.ts';
import '../../ui/styles.css';
import StatisticsWindow from './StatisticsWindow.svelte';

await connect();
mount(StatisticsWindow, { target: document.body });
