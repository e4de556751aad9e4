// What building the site puts in generated/, so that tsc can run without that long build.
// Where the real files exist, tsc takes them instead, and agreement.ts holds these to them.

declare module "*/generated/gridsim_site.js" {
  interface Interpreter {
    compile(name: string, source: string): string | undefined;
    run(
      input: string,
      order: string,
      isQuick: boolean,
      milliseconds: number,
      memory: number,
      output: number,
    ): string | undefined;
    tell(news: string): void;
  }
  export function judge(
    problem: string,
    source: string,
    interpreter: Interpreter,
  ): string | undefined;
  export function remake(page: string, lang: string): string | undefined;
  export function solve(
    problem: string,
    text: string,
    pick: number,
    lang: string,
  ): string | undefined;
  export function unpack(packed: string): string | undefined;
  export default function load(from?: { module_or_path: ArrayBuffer }): Promise<unknown>;
}

declare module "*/generated/catalog.js" {
  const catalog: { problems: import("../web/messages.js").Problem[]; downloads: string };
  export default catalog;
}

declare module "*/generated/runtime.js" {
  const files: Record<string, string>;
  export default files;
}
