/** What a bot says of its plan comes among the events, with a `speaker`. */
export const isRemark = ({ code }: { code: string }) => code.startsWith('remark-');
