<script lang="ts">
  import { cardOf, SUITS } from '../../../shared/cards.ts';
  import { CARD_BACKS, SPEEDS, TEXT_SIZES, THEMES } from '../../../shared/settings.ts';
  import type { Settings } from '../../../shared/settings.ts';
  import { t } from '../../../shared/words/index.ts';
  import { LANGUAGE_TAGS, LANGUAGES } from '../../../shared/words/languages.ts';
  import { app, changeSettings } from '../../app/connection.svelte.ts';
  import { playSound } from '../../app/sound.ts';
  import CardBack from '../../cards/CardBack.svelte';
  import PlayingCard from '../../cards/PlayingCard.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Switch from '../../ui/Switch.svelte';

  type Toggle = 'muted' | 'reactions' | 'fourColour' | 'highContrast' | 'preview' | 'unlockAll';
  type Pick = 'speed' | 'cardBack' | 'theme' | 'textSize';

  const { onclose }: { onclose: () => void } = $props();

  /** Turning tips back on brings back those already seen. */
  const setTips = (tips: boolean) => changeSettings({ tips, seenTips: [] });
</script>

{#snippet choice(key: Pick, values: readonly Settings[Pick][])}
  <Choice
    label={t(`setting.${key}`)}
    options={values.map((value) => ({ value, label: t(`setting-value.${value}`) }))}
    bind:value={() => app.settings[key], (value) => changeSettings({ [key]: value })}
  />
{/snippet}

{#snippet toggle(key: Toggle)}
  <Switch
    label={t(`setting.${key}`)}
    bind:checked={() => app.settings[key], (on) => changeSettings({ [key]: on })}
  />
{/snippet}

<Dialog title={t('command.settings')} width={48} {onclose}>
  <div class="columns">
    <div class="column">
      {@render choice('speed', SPEEDS)}
      <label class="setting">
        <span class="eyebrow">{t('setting.volume')}</span>
        <input
          type="range"
          step="5"
          bind:value={() => app.settings.volume, (volume) => changeSettings({ volume })}
          onchange={() => playSound('fanfare')}
        />
      </label>
      {@render toggle('muted')}
      <Switch label={t('setting.tips')} bind:checked={() => app.settings.tips, setTips} />
      {@render toggle('reactions')}
      {@render toggle('preview')}
      {@render toggle('unlockAll')}
      {@render toggle('fourColour')}
      {@render toggle('highContrast')}
    </div>
    <div class="column">
      <label class="setting">
        <span class="eyebrow">{t('setting.language')}</span>
        <select
          class="field"
          bind:value={() => app.settings.language, (language) => changeSettings({ language })}
        >
          <option value="system">{t('setting-value.system')}</option>
          {#each LANGUAGE_TAGS as tag (tag)}
            <option value={tag} lang={tag}>{LANGUAGES[tag].name}</option>
          {/each}
        </select>
      </label>
      {@render choice('theme', THEMES)}
      {@render choice('textSize', TEXT_SIZES)}
      {@render choice('cardBack', CARD_BACKS)}
      <div class="sample">
        <CardBack />
        {#each SUITS as suit (suit)}<PlayingCard card={cardOf('Q', suit)} />{/each}
      </div>
    </div>
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 2rem;
  }

  .column,
  .setting {
    display: grid;
    gap: 0.75rem;
    align-content: start;
  }

  .setting {
    gap: 0.2rem;
    accent-color: var(--accent);
  }

  .sample {
    --card-width: 3.9rem;
    display: flex;
    justify-content: space-between;
    margin-top: 0.4rem;
  }
</style>
