<script lang="ts">
  import { GAME_IDS } from '../../../shared/games/index.ts';
  import { t } from '../../../shared/words/index.ts';
  import { phrase } from '../../../shared/words/messages.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Rich from '../../ui/Rich.svelte';

  const PARTS = ['courts', 'icons', 'type', 'sound', 'languages'] as const;

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={t('about.title')} width={38} {onclose}>
  <p><Rich words={phrase('about.text', { version: PARLOUR_VERSION })} /></p>
  <dl>
    {#each GAME_IDS as game (game)}
      <dt>{t(`${game}.title`)}</dt>
      <dd>{t(`${game}.credit`)}</dd>
    {/each}
    {#each PARTS as part (part)}
      <dt>{t(`about.part.${part}`)}</dt>
      <dd>{t(`about.credit.${part}`)}</dd>
    {/each}
  </dl>
  <p class="caption">{t('about.unofficial')}</p>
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
