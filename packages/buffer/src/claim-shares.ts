/** A scope's jobs cost much the same however few they are, so a claim is cut into at most this many shares. */
export const sharesPerClaim = 8;
