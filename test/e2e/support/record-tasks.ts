// Runs on Electron's Node: reads a task's input as JSON, and prints its answer as JSON.
import fs from 'node:fs';
import Sqlite from 'better-sqlite3';

const tasks = {
  sql({ file, statement }) {
    const db = new Sqlite(file, { fileMustExist: true });
    const prepared = db.prepare(statement);
    const answer = prepared.reader ? prepared.all() : prepared.run();
    db.close();
    return answer;
  },

  async forge({ file, id, changes }) {
    const { writeRow } = await import('../../../electron/record/store/checksums.ts');
    const db = new Sqlite(file, { fileMustExist: true });
    const row = db.prepare('SELECT * FROM games WHERE id = ?').get(id);
    writeRow(db, 'games', { ...row, ...changes });
    db.close();
    return null;
  },

  /** Says so once it has the lock, and holds it until it is ended. */
  lock({ file }) {
    const db = new Sqlite(file, { fileMustExist: true });
    db.exec('BEGIN IMMEDIATE');
    setInterval(() => db.inTransaction, 60_000);
    return true;
  },

  async store({ folder, games, guests = [], analyses = {} }) {
    const { ParlourRecord } = await import('../../../electron/record/index.ts');
    const onNotice = (notice) => {
      throw new Error(JSON.stringify(notice));
    };
    const record = new ParlourRecord(folder, { onNotice, onChange() {} });
    record.save(games);
    for (const guest of guests) record.saveGuest(guest);
    for (const entry of Object.entries(analyses)) record.saveAnalysis(...entry);
    await record.close();
    return null;
  },
};

const input = JSON.parse(fs.readFileSync(0, 'utf8'));
process.stdout.write(JSON.stringify(await tasks[process.argv[2]](input)));
