<!-- @component Applies the settings that change how every screen looks. -->
<script lang="ts">
  import { app } from './connection.svelte.ts';
  import { tempo } from './motion.ts';
  import { clearRefusal } from './refusal.svelte.ts';
  import { voice } from './voice.svelte.ts';

  $effect.pre(() => {
    const { theme, textSize, cardBack, fourColour, highContrast } = app.settings;
    const root = document.documentElement;
    Object.assign(root.dataset, { theme, textSize, cardBack });
    root.toggleAttribute('data-four-colour', fourColour);
    root.toggleAttribute('data-high-contrast', highContrast);
    root.style.setProperty('--tempo', String(tempo()));
  });

  // What has been said, and a refusal in the page's own words, would stay in the old language.
  $effect.pre(() => {
    void app.language;
    voice.hush();
    clearRefusal();
  });
</script>
