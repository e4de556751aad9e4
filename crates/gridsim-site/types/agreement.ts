// Once the site is built, this fails if generated.d.ts promises what the real files do not give.
// There is no folder "declared", so those paths always lead to the declarations.

type Gives<Real extends Declared, Declared> = Real;

export type Agreement = [
  Gives<
    typeof import("../generated/gridsim_site.js"),
    typeof import("declared/generated/gridsim_site.js")
  >,
  Gives<typeof import("../generated/catalog.js"), typeof import("declared/generated/catalog.js")>,
  Gives<typeof import("../generated/runtime.js"), typeof import("declared/generated/runtime.js")>,
];
