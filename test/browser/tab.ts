import type { Locator, Page } from 'playwright-core';

/** The playground in one tab. Each action waits for the bot's answer. */
export class Tab {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  get last(): Locator {
    return this.page.getByRole('article').last();
  }

  get box(): Locator {
    return this.page.getByRole('combobox', { name: 'Message' });
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true }).last();
  }

  async settled(): Promise<void> {
    await this.page.locator('main[data-busy=false]').waitFor();
  }

  async press(...names: string[]): Promise<void> {
    for (const name of names) {
      await this.button(name).click();
      await this.settled();
    }
  }

  async type(...lines: string[]): Promise<void> {
    for (const line of lines) {
      await this.box.fill(line);
      await this.box.press('Enter');
      await this.settled();
    }
  }

  /** With no wait between one key and the next. */
  async keys(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settled();
  }
}
