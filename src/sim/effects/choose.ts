import { defineEffect } from "../mechanics/define.ts";

export const choose = defineEffect({
  id: "choose",
  description: "Runs one of several lists, drawn by weight from those whose condition holds.",
  params: (p) => ({ choose: p.list(p.group({ weight: p.amount(1), if: p.condition(true), do: p.effects() })) }),

  run({ params, fight }) {
    const options = params.choose.filter((option) => option.weight > 0 && fight.holds(option.if));
    let mark = fight.random() * options.reduce((total, { weight }) => total + weight, 0);
    const chosen = options.find(({ weight }) => {
      mark -= weight;
      return mark < 0;
    });
    return { run: chosen?.do };
  },
});
