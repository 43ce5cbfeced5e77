<script lang="ts">
  import { hasKickers, MODES, type Options } from '../../../shared/games/malatro/info.ts';
  import { t } from '../../../shared/words/index.ts';
  import Choice from '../../ui/Choice.svelte';
  import Switch from '../../ui/Switch.svelte';

  let { options = $bindable() }: { options: Options } = $props();
</script>

<Choice
  label={t('malatro.variant-label')}
  options={MODES.map((value) => ({ value, label: t(`variant.${value}`) }))}
  note={t(`malatro.option.note.${options.mode}`)}
  bind:value={() => options.mode, (mode) => (options = { mode })}
/>
<div>
  <Switch
    label={t('malatro.option.kickers')}
    bind:checked={() => hasKickers(options), (kickers) => (options = { ...options, kickers })}
    note={t(hasKickers(options) ? 'malatro.option.kickers-on' : 'malatro.option.kickers-off')}
  />
</div>
