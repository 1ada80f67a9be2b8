import { oneOf } from "../language.ts";

/** Names that pass for an ordinary word or a first name, by the attribute that they can be a value of. */
export const wordlikeNames: Record<"home" | "employer", string> = {
  home: `anchorage aurora bath bend berkeley billings boulder brest buffalo cannes canton cologne concord cork darwin derby
    flint fleet garland hamburg hull independence jersey lima limerick male manila marseille mesa mobile nice orange paris
    perm phoenix providence queens reading rugby salem sandwich savannah shanghai slough sparks split stoke surrey tangier
    tours victoria wellington wells bay_area long_island hackney
    angers aspen astrakhan auburn barking bologna cairns cary davenport dc eugene fez flagstaff frankfurt halle hastings hove
    kitchener la liege mecca midland muscat natal newton oxford poole pueblo redding riverside tempe troy warren whistler woking`,
  employer: `acme adobe alphabet amazon apple arm bestbuy best_buy block boots booking box bumble capital_one caterpillar chase
    citadel continental delta discord discover dominos elastic fidelity ford gap general_electric general_motors google
    home_depot indeed intel intuit lowes mars meta micron nationwide nestle next notion oracle orange plaid progressive
    ramp red_hat sage sap shell sky slack snap snowflake square staples stripe subway target tinder toast twitch twitter
    united unity virgin visa whole_foods wise workday yahoo yelp zoom
    audi chanel hilton john_deere john_lewis macys mercedes morgan_stanley nike philips roche sephora tim_hortons wendys zara
    agency airport bakery bank cafe clinic college council factory firm government hospital hotel lab library museum
    nonprofit pharmacy post_office restaurant school shop startup store supermarket university warehouse
    freelance freelancing self_employed`,
};

/** First names that are also ordinary words, or share a stem with one. */
export const wordlikeGivenName: string =
  oneOf(`ben bill bob carol chris dawn ed frank grace harry jack jake jenny jim john josh ken lee lily mark
  martin matt max mike nick pat peter rob rose sally sue tom tony victor`);

/** Whom one works for, when that is a person or may be: "Mark", "Dr Okafor", "Okafor on the data team". */
export const superior: string = String.raw`(?:${wordlikeGivenName}\b(?! ${oneOf("lewis deere")})|${oneOf("mr mrs ms dr prof professor")}\b|
  (?!${oneOf(wordlikeNames.employer)} )\S+(?: \S+)? (?:on|in) (?:the|his|her) (?:\S+ ){0,2}${oneOf("team group department")}\b)`;

export const placeEnding: string =
  oneOf(`town ton ville city burgh? bury borough ford field ham mouth chester wood shire dorf heim stadt? berg
  _heights _hills? _springs _beach _valley _falls _county _islands?`);
