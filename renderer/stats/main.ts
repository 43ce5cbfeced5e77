import { connect } from '../app/connection.svelte.ts';
import '../ui/styles.css';

await connect();
