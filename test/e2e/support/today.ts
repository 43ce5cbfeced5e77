/** One line of Today, such as "Malatro, Run" or "Puzzle of the day". It opens the page. */
export async function taskOfToday(app, title) {
  await app.menu('Today');
  return app.dialog
    .getByRole('listitem')
    .filter({ has: app.page.getByText(title, { exact: true }).and(app.page.locator('strong')) });
}

export async function playTask(app, title) {
  await (await taskOfToday(app, title)).getByRole('button').click();
  await app.dialog.waitFor({ state: 'hidden' });
  await app.moveBox.waitFor();
}

/** Moves the main process's clock on. */
export function passDays(app, days) {
  return app.electron.evaluate((_, milliseconds) => {
    const { now } = Date;
    Date.now = () => now() + milliseconds;
  }, days * 86_400_000);
}

/** The name of a time zone in which it is now about this hour. */
export function zoneAt(hour) {
  const ahead = ((hour - new Date().getUTCHours() + 35) % 24) - 11;
  return `Etc/GMT${ahead > 0 ? '-' : '+'}${Math.abs(ahead)}`;
}
