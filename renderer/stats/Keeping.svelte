<!-- @component What can be done with the record as a whole, whatever the filters show. -->
<script lang="ts">
  import type { RestoreOffer } from '../../shared/restore.ts';
  import { request } from '../app/connection.svelte.ts';
  import Confirm from '../ui/Confirm.svelte';
  import Restore from '../ui/Restore.svelte';

  let offer = $state.raw<RestoreOffer | null>(null);
  let asksToClear = $state(false);

  async function restore(): Promise<void> {
    // The second of two clicks opens no picker, and must not close what the first brings.
    offer = (await request('restore', null)) ?? offer;
  }
</script>

<section class="paper" aria-label="Your record">
  <h2>Your record</h2>
  <button class="button small" onclick={() => request('back-up', null)}>Back Up</button>
  <button class="button small" onclick={restore}>Restore</button>
  <button class="button small" onclick={() => request('show-backups', null)}>Show Backups</button>
  <button class="button small danger" onclick={() => (asksToClear = true)}>Clear the record</button>
</section>

{#if offer}<Restore {offer} onclose={() => (offer = null)} />{/if}

{#if asksToClear}
  <Confirm
    title="Clear the record?"
    text="This removes the results and history of every game, whatever the filters show. Games in progress and settings stay. A backup is made first, and Restore can bring it back."
    yes="Clear"
    onyes={() => request('clear-record', null)}
    onclose={() => (asksToClear = false)}
  />
{/if}

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 0.7rem;
    align-items: center;
    padding: 0.7rem 1.2rem;
  }

  h2 {
    flex: 1 1 auto;
  }
</style>
