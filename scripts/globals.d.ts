// Types that every checked script may use without importing them.

/** Whatever is imported from a script on the list in older-scripts.json is `any`. */
declare module "*.js";

/** What a part's `model()` returned in Python. */
type Model = Record<string, any>;

/** What `mount` receives from frame/runtime.js. */
interface Ui {
  el: HTMLElement;
  model: Model;
  problems: Record<string, string | null | undefined>;
  send(event: string, data?: object): Promise<any>;
  attempt(name: string, event: string, data?: object): Promise<{ value: any; problem: string | null }>;
  apply(...commands: object[]): Promise<unknown>;
  show(view: string, subject?: { planting?: string; plant?: string }): Promise<unknown>;
  plantNames(groups: boolean): Promise<{ value: string[] }>;
  slot(name: string): HTMLElement | undefined;
  redraw(): void;
}
