/** Names a request, so that the server knows it when it comes again. */
export const newAttempt = () => crypto.getRandomValues(new Uint32Array(6)).join('-');
