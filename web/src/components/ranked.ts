/** Keys that tell identical cards apart by their rank, so that only the newcomer moves. */
export const ranked = (cards: readonly string[]) =>
  cards.map((card, index) => ({
    card,
    key: `${card} ${cards.slice(0, index).filter((other) => other === card).length}`,
  }));
