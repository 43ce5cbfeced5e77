<!-- @component One of a game's tips, which is shown once. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { AnyGame, GameId } from '../../shared/games/index.ts';
  import { say, t } from '../../shared/words/index.ts';
  import { changeSettings } from '../app/connection.svelte.ts';
  import { voice } from '../app/voice.svelte.ts';
  import type { Tip } from '../games/contract.ts';
  import Sentence from '../ui/Sentence.svelte';
  import SidePanel from './SidePanel.svelte';
  import { markSeen } from './tips.ts';

  const { game, tip }: { game: GameId; tip: Tip<AnyGame> } = $props();

  // A tip whose moment has passed has been seen, dismissed or not.
  $effect(() => {
    const { id, text } = tip;
    const owner = untrack(() => game);
    voice.announce(t('tip.aloud', { tip: text }));
    return () => markSeen(owner, id);
  });
</script>

<SidePanel title={t('tip.title')}>
  <p><Sentence text={say(tip.text)} /></p>
  <div>
    <button class="button small" onclick={() => markSeen(game, tip.id)}>{t('tip.dismiss')}</button>
    <button class="button small quiet" onclick={() => changeSettings({ tips: false })}>
      {t('tip.no-more')}
    </button>
  </div>
</SidePanel>
