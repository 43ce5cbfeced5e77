<!-- @component The picture of something that is not a card, `--card-width` wide. -->
<script lang="ts">
  import Glyph from '../../../ui/Glyph.svelte';
  import Icon from '../../../ui/Icon.svelte';

  const { art, look }: { art: string; look: 'plain' | 'boss' | 'locked' } = $props();
</script>

<span class={['medal', look]}>
  <Icon name={art} />
  {#if look === 'locked'}<span class="padlock"><Glyph name="lock" /></span>{/if}
</span>

<style>
  .medal {
    position: relative;
    display: grid;
    flex: none;
    width: var(--card-width);
    height: var(--card-width);
    padding: 0.6rem;
    border: 0.18rem solid var(--brass);
    border-radius: 50%;
    background: radial-gradient(circle, #7a2f87, var(--plum));
    color: #fffaea;
  }

  .boss {
    background: radial-gradient(circle, var(--mult), #45060f);
  }

  .locked {
    border-style: dashed;
    border-color: var(--edge);
    background: none;
    color: var(--edge);
  }

  .padlock {
    position: absolute;
    right: -0.4rem;
    bottom: -0.3rem;
    display: flex;
    padding: 0.2rem;
    border-radius: 50%;
    background: var(--ink);
    color: var(--paper);
  }
</style>
