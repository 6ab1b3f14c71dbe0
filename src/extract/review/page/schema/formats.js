// The formats that the page checks, each with an example for its message.

const whole = (source, flags) => {
  const pattern = new RegExp(`^(?:${source})$`, flags);
  return (text) => pattern.exec(text);
};

const readDate = whole(String.raw`(\d{4})-(\d\d)-(\d\d)`);

function isDate(text) {
  const [, year, month, day] = (readDate(text) ?? []).map(Number);
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return (
    day >= 1 && day <= [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1]
  );
}

const CLOCK = String.raw`([01]\d|2[0-3]):([0-5]\d)`;
const readTime = whole(String.raw`${CLOCK}:([0-5]\d|60)(?:\.\d+)?(?:Z|([+-])${CLOCK})`, "i");

function isTime(text) {
  const [matched, hour, minute, second, sign, zoneHour = 0, zoneMinute = 0] = readTime(text) ?? [];
  if (second !== "60") return Boolean(matched);
  // A leap second falls at 23:59 UTC.
  const zone = (zoneHour * 60 + Number(zoneMinute)) * (sign === "-" ? -1 : 1);
  return (hour * 60 + Number(minute) - zone + 1) % 1440 === 0;
}

const isDateTime = (text) =>
  isDate(text.slice(0, 10)) && /t/i.test(text.charAt(10)) && isTime(text.slice(11));

const HOURS = String.raw`T(?:\d+H(?:\d+M(?:\d+S)?)?|\d+M(?:\d+S)?|\d+S)`;
const DAYS = String.raw`(?:\d+Y(?:\d+M(?:\d+D)?)?|\d+M(?:\d+D)?|\d+D)`;
const isDuration = whole(String.raw`P(?:${DAYS}(?:${HOURS})?|${HOURS}|\d+W)`);

const OCTET = String.raw`(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)`;
const isIpv4 = whole(String.raw`${OCTET}(?:\.${OCTET}){3}`);

function isIpv6(text) {
  const start = text.lastIndexOf(":") + 1;
  const halves = (isIpv4(text.slice(start)) ? `${text.slice(0, start)}0:0` : text).split("::");
  const pieces = halves.flatMap((half) => (half ? half.split(":") : []));
  const fits = halves.length === 1 ? pieces.length === 8 : halves.length === 2 && pieces.length < 8;
  return fits && pieces.every((piece) => /^[\da-f]{1,4}$/i.test(piece));
}

const isHostLabel = whole(String.raw`[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?`, "i");
const isHostname = (text) => text.length <= 253 && text.split(".").every(isHostLabel);
// Ferrule takes no name with a label such as "xn--...".
const RESERVED_LABEL = /(^|\.)[^.]{2}--/;

const ATOM = "[\\w!#$%&'*+/=?^`{|}~-]+";
const QUOTED = String.raw`"(?:[ !#-[\]-~]|\\[ -~])*"`;
const readEmail = whole(String.raw`(${ATOM}(?:\.${ATOM})*|${QUOTED})@(?:\[(IPv6:)?(.*)\]|(.*))`);

function isEmail(text) {
  const [matched, local, version6, address, host] = readEmail(text) ?? [];
  if (!matched || local.length > 64 || text.length > 254) return false;
  return host !== undefined ? isHostname(host) : (version6 ? isIpv6 : isIpv4)(address);
}

function uriTest({ needsScheme, letters = "" }) {
  const unit = (more) => String.raw`(?:[\w.~!$&'()*+,;=${letters}${more}\-]|%[\dA-Fa-f]{2})`;
  const authority = String.raw`//(?:${unit(":")}*@)?(?:\[([^\]]*)\]|${unit("")}*)(?::\d*)?`;
  const scheme = String.raw`[A-Za-z][A-Za-z\d+.\-]*:`;
  const start = needsScheme ? scheme : `(?:${scheme}|(?![^/?#]*:))`;
  const path = `(?:${authority}(?:/${unit(":@/")}*)?|(?!//)${unit(":@/")}*)`;
  const read = whole(String.raw`${start}${path}(?:\?${unit(":@/?")}*)?(?:#${unit(":@/?")}*)?`, "u");
  return (text) => {
    const [matched, address] = read(text) ?? [];
    if (address === undefined) return matched !== undefined;
    return isIpv6(address) || /^v[\da-f]+\.[\w.~!$&'()*+,;=:-]+$/i.test(address);
  };
}

const BEYOND_ASCII = String.raw`\u00A0-\u{10FFFD}`;
const POINTER = "(?:/(?:[^~/]|~[01])*)*";

export const FORMATS = new Map(
  [
    ["date", isDate, "2025-03-31"],
    ["time", isTime, "14:30:00Z"],
    ["date-time", isDateTime, "2025-03-31T14:30:00Z"],
    ["duration", isDuration, "P3DT12H"],
    ["ipv4", isIpv4, "192.0.2.1"],
    ["ipv6", isIpv6, "2001:db8::1"],
    ["hostname", (text) => isHostname(text) && !RESERVED_LABEL.test(text), "example.com"],
    ["email", isEmail, "sales@example.com"],
    ["uri", uriTest({ needsScheme: true }), "https://example.com/a"],
    ["uri-reference", uriTest({ needsScheme: false }), "../a#b"],
    ["iri", uriTest({ needsScheme: true, letters: BEYOND_ASCII }), "https://example.com/é"],
    ["iri-reference", uriTest({ needsScheme: false, letters: BEYOND_ASCII }), "../é#b"],
    [
      "uuid",
      whole(String.raw`[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`, "i"),
      "00000000-0000-4000-8000-000000000000",
    ],
    ["json-pointer", whole(POINTER), "/items/0"],
    ["relative-json-pointer", whole(String.raw`(?:0|[1-9]\d*)(?:#|${POINTER})`), "1/name"],
  ].map(([name, accepts, example]) => [name, { accepts, example }]),
);
