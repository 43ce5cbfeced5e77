<!-- @component An open pack, of which one thing may be taken. -->
<script lang="ts">
  import type { Move } from '../../../../shared/games/malatro/moves.ts';
  import type { CampaignView, RunView } from '../../../../shared/games/malatro/types.ts';
  import { say, t } from '../../../../shared/words/index.ts';
  import { make } from '../act.ts';
  import HintFlag from '../art/HintFlag.svelte';
  import Piece from '../art/Piece.svelte';
  import Counter from '../shop/Counter.svelte';

  interface Props {
    pack: NonNullable<CampaignView['pack']>;
    run: RunView;
    hint: Move | null;
  }

  const { pack, run, hint }: Props = $props();

  const isCrowded = $derived(pack.choices.some(({ obstacle }) => obstacle));
</script>

<section aria-label={t('malatro.pack.title')} tabindex="-1" data-rest data-arrows>
  <header>
    <span class="wrapper">
      <span class="strip"><Piece piece={{ ...pack, kind: 'pack' }} /></span>
      <span class="torn"><Piece piece={{ ...pack, kind: 'pack' }} /></span>
    </span>
    <h2 class="neon">{say(pack.name)}</h2>
    <p>{t(isCrowded ? 'malatro.pack.no-room' : 'malatro.pack.note')}</p>
  </header>
  <Counter
    offers={pack.choices}
    {run}
    isPack
    hinted={hint?.verb === 'pick' ? hint.choice : undefined}
    onchoose={(_, choice) => make({ verb: 'pick', choice })}
  />
  <button class="key arriving" onclick={() => make({ verb: 'pass' })}>
    {t('malatro.pack.pass')}
    {#if hint?.verb === 'pass'}<HintFlag />{/if}
  </button>
</section>

<style>
  section {
    display: grid;
    grid-template: 'title pass' auto 'counter counter' minmax(0, 1fr) / minmax(0, 1fr) auto;
    gap: calc(var(--unit) * 1.2) calc(var(--unit) * 2);
    align-items: center;
  }

  header {
    display: flex;
    grid-area: title;
    gap: calc(var(--unit) * 2.4);
    align-items: center;
  }

  .wrapper {
    --card-width: calc(var(--unit) * 6);
    z-index: 1;
    margin-left: var(--unit);
    pointer-events: none;
    display: grid;
    rotate: -10deg;
    animation: open calc(var(--steady) * 2) var(--ease);
  }

  .strip,
  .torn {
    grid-area: 1 / 1;
  }

  .torn {
    clip-path: polygon(0 24%, 25% 17%, 50% 25%, 75% 16%, 100% 23%, 100% 100%, 0 100%);
  }

  .strip {
    clip-path: polygon(0 0, 100% 0, 100% 23%, 75% 16%, 50% 25%, 25% 17%, 0 24%);
    transform: translate(12%, -10%) rotate(22deg);
    transform-origin: 100% 20%;
    animation: tear var(--steady) var(--ease) var(--quick) backwards;
  }

  @keyframes open {
    0%,
    55% {
      transform: translate(250%, 220%) scale(3);
    }
  }

  @keyframes tear {
    from {
      transform: none;
    }
  }

  p {
    color: var(--plum-soft);
  }

  button {
    grid-area: pass;
  }
</style>
