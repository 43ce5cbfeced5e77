<!-- @component One seat of a custom table: who takes it, and their name or their way of playing. -->
<script lang="ts">
  import { CHARACTER_IDS, characterSeat } from '../../../../shared/characters.ts';
  import { LEVELS, type Style } from '../../../../shared/contract.ts';
  import { LONGEST_NAME, namesakes, presentGuests } from '../../../../shared/people.ts';
  import { keyOf, type Occupant } from '../../../../shared/seats.ts';
  import { say, t } from '../../../../shared/words/index.ts';
  import { app } from '../../../app/connection.svelte.ts';
  import Portrait from '../../../ui/Portrait.svelte';
  import { nameOf } from '../../../words/seats.ts';
  import type { NameDrafts } from './name-drafts.svelte.ts';
  import NameField from './NameField.svelte';
  import { OWNER } from './seating.ts';

  interface Props {
    seat: number;
    /** Null in a game without teams. */
    team: number | null;
    occupant: Occupant;
    /** Those that make a difference at this table. */
    styles: Partial<Record<string, Style>>;
    drafts: NameDrafts;
    onchoose: (occupant: Occupant) => void;
  }

  const { seat, team, occupant, styles, drafts, onchoose }: Props = $props();
  const id = $props.id();

  const who = $derived(occupant.kind === 'person' ? (occupant.guest ?? null) : undefined);
  const isNew = $derived(who !== undefined && drafts.savedName(who) === undefined);
  const newGuest: Occupant = $derived(
    isNew ? occupant : { kind: 'person', guest: crypto.randomUUID() },
  );

  // Namesakes are offered once, as whichever of them has this seat.
  const guests = $derived.by(() => {
    const present = presentGuests(app.guests);
    const firstOf = namesakes(present);
    const seated = who && firstOf.get(who);
    return present.filter(({ id }) => id === (firstOf.get(id) === seated ? who : firstOf.get(id)));
  });

  const groups: Record<'people' | 'characters' | 'computers', Occupant[]> = $derived({
    people: [OWNER, ...guests.map((guest) => ({ ...OWNER, guest: guest.id })), newGuest],
    characters: CHARACTER_IDS.map(characterSeat),
    computers: LEVELS.map((level) => ({ kind: 'computer', level })),
  });

  const valueOf = (one: Occupant) => keyOf(one) ?? 'owner';

  function labelOf(one: Occupant): string {
    const name = nameOf(one);
    if (one.kind === 'computer') {
      return t('seats.with-level', {
        name: name ?? t('seats.computer'),
        level: t(`level.${one.level}`),
      });
    }
    if (one.guest) return one === newGuest ? t('seats.new-guest') : (name ?? '');
    return t('seats.you', { isNamed: app.settings.name !== '', name: name ?? '' });
  }

  function noteOf(one: Occupant): string {
    if (one.kind === 'person') return t(one.guest ? 'seats.guest' : 'seats.owner');
    const style = one.character && styles[one.character];
    return style ? say(style.text) : t(`seats.level.${one.level}`);
  }

  function choose(key: string): void {
    const chosen = Object.values(groups)
      .flat()
      .find((one) => valueOf(one) === key);
    if (chosen) onchoose(chosen);
  }
</script>

<li>
  <span class="face">
    <Portrait {occupant} name={who === undefined ? undefined : drafts.nameOf(who) || undefined} />
  </span>
  <label class="eyebrow" for={id}>
    {t('seats.seat', { number: seat + 1 })}
    {#if team !== null}<b class="team-{team}">{t('seats.team', { number: team + 1 })}</b>{/if}
  </label>
  <select
    {id}
    class="field"
    aria-describedby="{id}-note"
    bind:value={() => valueOf(occupant), choose}
  >
    {#each ['people', 'characters', 'computers'] as const as group (group)}
      <optgroup label={t(`seats.group.${group}`)}>
        {#each groups[group] as one (valueOf(one))}
          <option value={valueOf(one)}>{labelOf(one)}</option>
        {/each}
      </optgroup>
    {/each}
  </select>
  {#if who !== undefined && !drafts.savedName(who)}
    <NameField
      label={who ? t('seats.guest-name', { number: seat + 1 }) : t('names.own')}
      placeholder={who ? t('seats.name-note', { limit: LONGEST_NAME }) : t('seats.own-name-note')}
      problem={drafts.problemOf(who)}
      bind:name={() => drafts.nameOf(who), (name) => drafts.type(who, name)}
    />
  {:else}
    <p class="caption" id="{id}-note">{noteOf(occupant)}</p>
  {/if}
</li>

<style>
  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    row-gap: 0.15rem;
    align-items: center;
  }

  .face {
    display: flex;
    font-size: 2.9rem;
  }

  label {
    line-height: 1.25;
    white-space: nowrap;
  }

  b {
    display: block;
    font-weight: inherit;
  }

  /* The colours of the teams' cars. */
  .team-0 {
    color: var(--focus);
  }

  .team-1 {
    color: var(--bad);
  }

  .team-2 {
    color: var(--good);
  }

  select {
    width: 100%;
    padding-inline: 0.4em;
    font-weight: 600;
    text-overflow: ellipsis;
    cursor: pointer;
  }

  p {
    line-height: 1.15;
  }
</style>
