// All that the first paint of the home screen can do without, as one file to load.
export { default as Dialogs } from './dialogs/Dialogs.svelte';
export { default as TilePicture } from './home/TilePicture.svelte';
export { default as ExerciseScreen } from '../learn/ExerciseScreen.svelte';
export { default as ReviewScreen } from '../learn/review/ReviewScreen.svelte';
export { default as TableScreen } from '../play/TableScreen.svelte';
