// The monkey changes the language, so it finds nothing by its label.

export function chooseInMenu(app, command) {
  return app.electron.evaluate(
    ({ Menu }, id) =>
      new Promise((done) => setImmediate(done)).then(
        () => void Menu.getApplicationMenu().getMenuItemById(id).click(),
      ),
    command,
  );
}

export function closeDialogs(page) {
  return page.evaluate(() => document.querySelectorAll('dialog').forEach((one) => one.close()));
}
