<!-- @component The one way in to Today, with the streak. -->
<script lang="ts">
  import { t } from '../../../shared/words/index.ts';
  import { follow } from '../../app/follow.svelte.ts';
  import { runCommand } from '../../frame/commands.ts';
  import Glyph from '../../ui/Glyph.svelte';

  const id = $props.id();
  const calendar = $derived.by(follow('calendar', () => null));
  const days = $derived(calendar?.streak.current ?? 0);
  const isKept = $derived(calendar?.days[calendar.today] === 'kept');
</script>

<button
  class="button"
  aria-label={t('command.today')}
  aria-describedby={id}
  onclick={() => runCommand('today')}
>
  <Glyph name={isKept ? 'tick' : 'calendar'} />{t('command.today')}
  <span {id}>
    {#if days > 0}{t('today.streak', { days })}{/if}
    {#if isKept}<span class="for-readers">{t('today.state.solved')}</span>{/if}
  </span>
</button>

<style>
  button {
    margin-right: 0.8rem;
    border-color: var(--brass);
    color: var(--brass-bright);
  }

  span {
    color: var(--lamp-soft);
    font-weight: 400;
  }
</style>
