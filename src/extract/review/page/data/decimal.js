// A JSON number that keeps its spelling and compares exactly.

const NUMBER = /^(-?)(0|[1-9]\d*)(?:\.(\d+))?(?:[eE]([+-]?\d+))?$/;

export class Decimal {
  #parts;

  constructor(text) {
    this.text = text;
  }

  static canRead(text) {
    return NUMBER.test(text);
  }

  /** The value is sign × digits × 10^exponent, and `digits` has no zero at either end. */
  get parts() {
    if (this.#parts) return this.#parts;
    const [, minus, whole, fraction = "", power = "0"] = NUMBER.exec(this.text);
    const padded = (whole + fraction).replace(/^0+/, "");
    const digits = padded.replace(/0+$/, "");
    const exponent = Number(power) - fraction.length + padded.length - digits.length;
    this.#parts = digits
      ? { sign: minus ? -1 : 1, digits, exponent }
      : { sign: 0, digits, exponent: 0 };
    return this.#parts;
  }

  valueOf() {
    return Number(this.text);
  }

  get isInteger() {
    return this.parts.exponent >= 0;
  }

  /** Negative, zero or positive. */
  compare(other) {
    const [a, b] = [this.parts, other.parts];
    if (a.sign !== b.sign) return a.sign - b.sign;
    const magnitudes = a.digits.length + a.exponent - (b.digits.length + b.exponent);
    return a.sign * (magnitudes || (a.digits > b.digits) - (a.digits < b.digits));
  }

  isMultipleOf(divisor) {
    const [a, b] = [this.parts, divisor.parts];
    if (a.sign === 0) return true;
    if (a.exponent < b.exponent) return false;
    // A divisor has fewer than four twos or fives for each digit, so more tens change nothing.
    const tens = Math.min(a.exponent - b.exponent, 4 * b.digits.length);
    return (BigInt(a.digits) * 10n ** BigInt(tens)) % BigInt(b.digits) === 0n;
  }
}
