// Loaded into the bot with `node --import sabotage.mjs?CLAIM`, to break that claim on purpose.
import Sqlite from 'better-sqlite3';

const built = (path) => import(new URL(`../dist/src/${path}.js`, import.meta.url));

const SABOTAGES = {
  /** The driver reports every tenth commit as done, and rolls it back. */
  lost() {
    const statement = Object.getPrototypeOf(new Sqlite(':memory:').prepare('select 1'));
    const { run } = statement;
    let commits = 0;
    statement.run = function (...values) {
      const isDropped = /^commit/i.test(this.source) && ++commits % 10 === 0;
      return isDropped ? run.call(this.database.prepare('rollback')) : run.apply(this, values);
    };
  },

  /** No turn knows which screen or which interaction it came from. */
  async twice() {
    const { prototype } = (await built('runs/turns')).Sessions;
    const { act } = prototype;
    prototype.act = function (runId, visit, action) {
      return act.call(this, runId, { ...visit, revision: undefined, interactionId: `${Date.now()}` }, action);
    };
  },

  /** Clocks run on while the bot is dead. */
  async absence() {
    (await built('clock/clock')).Clock.prototype.noteAbsence = () => {};
  },

  /** No alarm does anything. */
  async overdue() {
    (await built('runs/turns')).Sessions.prototype.expire = async () => {};
  },
};

await SABOTAGES[new URL(import.meta.url).search.slice(1)]();
