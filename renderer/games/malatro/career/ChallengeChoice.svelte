<!-- @component The challenges. A locked one can be chosen, to read about, but not dealt. -->
<script lang="ts">
  import type { Career } from '../../../../shared/games/malatro/career.ts';
  import { CHALLENGES, type Options } from '../../../../shared/games/malatro/info.ts';
  import { say, t } from '../../../../shared/words/index.ts';
  import { phrase } from '../../../../shared/words/messages.ts';
  import TokenChoice from './TokenChoice.svelte';

  interface Props {
    career: Career | undefined;
    options: Options;
    onlock: (reason: string | null) => void;
  }

  let { career, options = $bindable(), onlock }: Props = $props();

  const tokens = $derived(
    career?.challenges.map(({ winsNeeded, ...challenge }) => ({
      ...challenge,
      lock: winsNeeded > 0 ? phrase('career.challenge-feat', { count: winsNeeded }) : null,
    })) ?? [],
  );
  const chosen = $derived(tokens.find(({ id }) => id === options.challenge));

  $effect(() => {
    onlock(
      chosen?.lock ? t('career.is-locked', { name: chosen.name, feat: say(chosen.lock) }) : null,
    );
    return () => onlock(null);
  });
</script>

<TokenChoice
  label={t('career.challenge')}
  {tokens}
  bind:value={
    () => options.challenge ?? CHALLENGES[0], (challenge) => (options = { ...options, challenge })
  }
/>
