/** Registers an element once. A server has no registry, and a second copy of the package finds the name taken. */
export function define(name: string, element: CustomElementConstructor): void {
  if (typeof customElements !== "undefined" && !customElements.get(name))
    customElements.define(name, element);
}
