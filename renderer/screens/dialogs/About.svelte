<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';

  const CREDITS = {
    'Mickey Mantle': 'As set down by Richard McKenna.',
    'Mille Bornes':
      'The JaMB rules are by Courtney Arnold, Mable Flickinger, Brandon Toone and Susan Glaus.',
    Malatro: 'From a Universidad de Chile course project (CC BY 4.0), after Balatro.',
    'Court cards': 'Adrian Kennard (CC0), recoloured.',
    'Road and joker art':
      'Built on icons by Lorc, Delapouite and the other artists of game-icons.net (CC BY 3.0), recoloured.',
    Type: 'Atkinson Hyperlegible Next by the Braille Institute, and Fraunces by Undercase Type (both SIL OFL 1.1).',
    Sound: 'Made with ZzFX by Frank Force (MIT).',
  };

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="About Parlour" width={38} {onclose}>
  <p>
    <strong>Parlour {PARLOUR_VERSION}</strong>, by the Parlour contributors, under the MIT licence.
    It never uses the network, and your record stays on this computer.
  </p>
  <dl>
    {#each Object.entries(CREDITS) as [what, credit] (what)}
      <dt>{what}</dt>
      <dd>{credit}</dd>
    {/each}
  </dl>
  <p class="caption">The games are unofficial, and their names belong to their owners.</p>
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.4rem 1.2rem;
    font-size: 0.95rem;
  }

  dt {
    font-weight: 700;
  }
</style>
