// Loaded into the bot with `node --import sabotage.mjs?CLAIM`, to break that claim on purpose.
import Sqlite from 'better-sqlite3';

const built = (path) => import(new URL(`../dist/src/${path}.js`, import.meta.url));

/** Has the driver run other SQL in place of a statement, wherever `replace` gives some. */
function replaceStatements(replace) {
  const statement = Object.getPrototypeOf(new Sqlite(':memory:').prepare('select 1'));
  const { run } = statement;
  statement.run = function (...values) {
    const other = replace(this.source);
    return other ? run.call(this.database.prepare(other)) : run.apply(this, values);
  };
}

const skipStatements = (pattern) => replaceStatements((source) => pattern.test(source) && 'select 1');

const SABOTAGES = {
  /** The driver reports every tenth commit as done, and rolls it back. */
  lost() {
    let commits = 0;
    replaceStatements((source) => /^commit/i.test(source) && ++commits % 10 === 0 && 'rollback');
  },

  votes: () => skipStatements(/^update "members"/),
  slots: () => skipStatements(/^insert into "saves"/),
  daily: () => skipStatements(/^insert into "daily_tries"/),
  deletion: () => skipStatements(/^delete from "players"/),

  /** No turn knows which screen or which interaction it came from. */
  async twice() {
    const { prototype } = (await built('runs/turns')).Turns;
    const { play } = prototype;
    prototype.play = function (request, ...rest) {
      return play.call(this, { ...request, revision: undefined, interactionId: `${Date.now()}` }, ...rest);
    };
  },

  /** Clocks run on while the bot is dead. */
  async absence() {
    (await built('clock/clock')).Clock.prototype.noteAbsence = () => {};
  },

  /** No alarm does anything. */
  async overdue() {
    (await built('runs/turns')).Turns.prototype.expire = async () => {};
  },
};

await SABOTAGES[new URL(import.meta.url).search.slice(1)]();
