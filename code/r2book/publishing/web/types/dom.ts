/** The element that a selector finds, as far as its last tag name tells: "div a.next" is a link. */
export type Selected<Selector> = Selector extends keyof HTMLElementTagNameMap
  ? HTMLElementTagNameMap[Selector]
  : Selector extends `${infer Start}[${string}]`
    ? Selected<Start>
    : Selector extends `${string} ${infer End}`
      ? Selected<End>
      : Selector extends `${infer Tag}.${string}`
        ? Selected<Tag>
        : Selector extends `${infer Tag}#${string}`
          ? Selected<Tag>
          : HTMLElement;

/** An attribute that is true is set with no value. One that is false or undefined is left out. */
export type Attributes = Record<string, string | number | boolean | undefined>;

export type Child = Node | string;
