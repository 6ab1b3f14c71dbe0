- schema: >-
    {acquirer: string, target: string, seller: string?, price: number? (in whole currency units),
    payment: "cash" | "shares" | "cash and shares" | null, completed: boolean, buyer_advisers:
    [string]}
  records:
    - text: >-
        Halden Group plc is to sell its packaging arm, Corrupak Ltd, to Meridian Fibre Inc. for £340
        million, all of it payable in cash. Corrupak had sales of £510 million last year. The deal
        needs competition clearance and should close by June. Lathom Partners advised Halden, while
        Meridian used Stroud & Keel and Ashgrove Capital.
      data: >-
        {"acquirer": "Meridian Fibre Inc.", "target": "Corrupak Ltd", "seller": "Halden Group plc",
        "price": 340000000, "payment": "cash", "completed": false, "buyer_advisers": ["Stroud &
        Keel", "Ashgrove Capital"]}
    - text: >-
        As of this morning, Tallybird is part of Northgate Software, its founders told customers by
        email. Terms were not disclosed. The 28-person expenses start-up had raised $12.5 million
        from investors, and turned down an approach from Ledgerline last year. The app will keep its
        name and its prices for at least twelve months.
      data: >-
        {"acquirer": "Northgate Software", "target": "Tallybird", "seller": null, "price": null,
        "payment": null, "completed": true, "buyer_advisers": []}
    - text: >-
        Die Brenner Antriebstechnik AG hat die Übernahme der Voltara GmbH abgeschlossen. Der
        bisherige Eigentümer, die Isar Beteiligungen KG, erhält 1,2 Milliarden Euro, davon zwei
        Drittel in bar und den Rest in Brenner-Aktien. Ein erstes Angebot über 950 Millionen war im
        Frühjahr abgelehnt worden. Alle 3.100 Arbeitsplätze sollen erhalten bleiben.
      data: >-
        {"acquirer": "Brenner Antriebstechnik AG", "target": "Voltara GmbH", "seller": "Isar
        Beteiligungen KG", "price": 1200000000, "payment": "cash and shares", "completed": true,
        "buyer_advisers": []}

- schema: >-
    {company: string, period: string, revenue_millions: number?, net_income_millions: number?
    (negative for a loss), eps: number? (reported, not adjusted), beat_expectations: boolean?,
    guidance: "raised" | "maintained" | "lowered" | null}
  records:
    - text: >-
        Calloway Brands Inc. (CWB) posted third-quarter revenue of $1.84 billion, up from $1.71
        billion and ahead of the $1.79 billion analysts had forecast. Net income was $212.4 million,
        or $1.37 a share; excluding restructuring, $1.52. The company now sees full-year sales of
        $7.3 billion, versus $7.1 billion before.
      data: >-
        {"company": "Calloway Brands Inc.", "period": "third-quarter", "revenue_millions": 1840,
        "net_income_millions": 212.4, "eps": 1.37, "beat_expectations": true, "guidance": "raised"}
    - text: >-
        Fernhill Cycles swung to a net loss of £3.6m in the first half of 2024, from a profit of
        £1.1m a year earlier, as it discounted unsold bikes. Turnover slid 18% to £47.2m and the
        operating loss was £2.9m. The board left its outlook for the year unchanged. The shares fell
        9p to 61p.
      data: >-
        {"company": "Fernhill Cycles", "period": "first half of 2024", "revenue_millions": 47.2,
        "net_income_millions": -3.6, "eps": null, "beat_expectations": null, "guidance":
        "maintained"}

- schema: >-
    {startup: string, round: string?, amount_raised: number?, lead_investor: string?,
    other_investors: [string], valuation: number?, founders: [string], use_of_funds: string?}
  records:
    - text: >-
        Loamly, whose sensors tell farmers when to water, has closed an $18M Series A led by Tern
        Ventures, bringing its total funding to $22.5M. Acre Fund and angel Dina Roth joined in.
        Co-founders Isaac Mbeki and Hana Sato, both formerly of Agrivolt, will use the money to
        expand into Brazil. They would not discuss valuation.
      data: >-
        {"startup": "Loamly", "round": "Series A", "amount_raised": 18000000, "lead_investor": "Tern
        Ventures", "other_investors": ["Acre Fund", "Dina Roth"], "valuation": null, "founders":
        ["Isaac Mbeki", "Hana Sato"], "use_of_funds": "expand into Brazil"}
    - text: >-
        Investors now reckon Parcelwise is worth €1.1 billion, half what it was in 2021. The locker
        network has taken another €75 million from Fjord Capital, its sole backer this time; early
        supporter Blue Elm sat it out. Chief executive Marta Zielak, hired last year from a rival,
        called the price realistic.
      data: >-
        {"startup": "Parcelwise", "round": null, "amount_raised": 75000000, "lead_investor": "Fjord
        Capital", "other_investors": [], "valuation": 1100000000, "founders": [], "use_of_funds":
        null}

- schema: >-
    {company: string, position: string, incoming: string?, outgoing: string?, effective: date?,
    interim: boolean?, departure_reason: "retirement" | "dismissal" | "new job" | "health" | null}
  records:
    - text: >-
        14 January 2025 — Ostrava Glassworks a.s. has named Petra Novak as Chief Financial Officer
        on a permanent basis from 1 April. She is currently treasurer at Danube Cement. She follows
        Karel Benes, who at 66 is ending his working life after two decades with the firm. Chairman
        Ivo Hruby thanked him warmly.
      data: >-
        {"company": "Ostrava Glassworks a.s.", "position": "Chief Financial Officer", "incoming":
        "Petra Novak", "outgoing": "Karel Benes", "effective": "2025-04-01", "interim": false,
        "departure_reason": "retirement"}
    - text: >-
        The board of Sunbelt Freight Corp. ousted chief executive Rick Malone on Sept. 9, 2024, with
        immediate effect, after an inquiry into his expenses. Operations chief Tanya Brooks will
        mind the shop until a successor is found. Malone, who had run the trucker since 2016, gets
        no severance pay.
      data: >-
        {"company": "Sunbelt Freight Corp.", "position": "chief executive", "incoming": "Tanya
        Brooks", "outgoing": "Rick Malone", "effective": "2024-09-09", "interim": true,
        "departure_reason": "dismissal"}
    - text: >-
        Wren & Daughters is looking for a new creative director after Paolo Vitti announced that he
        is leaving to run the design studio at Maison Aubel. No leaving date has been agreed.
        Industry gossip favours his deputy, Kim Larsen, but the shoemaker said that its search had
        barely begun.
      data: >-
        {"company": "Wren & Daughters", "position": "creative director", "incoming": null,
        "outgoing": "Paolo Vitti", "effective": null, "interim": null, "departure_reason": "new
        job"}

- schema: >-
    {employer: string, jobs_cut: integer?, workforce_percent: number?, sites_closing: [string],
    reason: string?, annual_savings: number?, compulsory_redundancies: boolean?}
  records:
    - text: >-
        Blaming weak demand for diesel parts, Ardent Components will shed 1,250 of its 10,400 jobs,
        or 12 per cent. The Telford and Gateshead plants will shut, with some work moving to
        Swindon. The plan will cost £45m and save £70m a year. Managers admitted that volunteers
        alone would not be enough and some staff will be forced out.
      data: >-
        {"employer": "Ardent Components", "jobs_cut": 1250, "workforce_percent": 12,
        "sites_closing": ["Telford", "Gateshead"], "reason": "weak demand for diesel parts",
        "annual_savings": 70000000, "compulsory_redundancies": true}
    - text: >-
        La Banque du Littoral va supprimer trois cents postes d'ici à 2027, uniquement par des
        départs volontaires et sans aucun licenciement, a indiqué la direction. Elle invoque la
        baisse de fréquentation des guichets. Aucune agence ne fermera, pas même celles de Brest et
        de Vannes, un temps menacées. Les syndicats redoutaient 500 suppressions.
      data: >-
        {"employer": "Banque du Littoral", "jobs_cut": 300, "workforce_percent": null,
        "sites_closing": [], "reason": "la baisse de fréquentation des guichets", "annual_savings":
        null, "compulsory_redundancies": false}

- schema: >-
    {issuer: string, exchange: string?, ticker: string?, offer_price: number?, shares_offered:
    integer?, first_trading_day: date?, underwriters: [string], status: "filed" | "priced" |
    "withdrawn"}
  records:
    - text: >-
        Nimbus Dental Holdings, Inc. sold 12.5 million shares at $19 each, above the marketed range
        of $16 to $18, leaving 80 million outstanding. The stock starts trading on Nasdaq on March
        14, 2024 as NMBD, and the offering closes on March 18. Harlan Brothers and Pike Securities
        ran the books; Cole LLP was counsel.
      data: >-
        {"issuer": "Nimbus Dental Holdings, Inc.", "exchange": "Nasdaq", "ticker": "NMBD",
        "offer_price": 19, "shares_offered": 12500000, "first_trading_day": "2024-03-14",
        "underwriters": ["Harlan Brothers", "Pike Securities"], "status": "priced"}
    - text: >-
        Choppy markets have claimed another flotation. Kaffeo NV said on 6 October 2023 that it
        would not go ahead with its listing on Euronext Amsterdam, before any price or size had been
        set. The coffee-machine maker, owned by Delta Equity, had hoped for a valuation near €900
        million and may try again.
      data: >-
        {"issuer": "Kaffeo NV", "exchange": "Euronext Amsterdam", "ticker": null, "offer_price":
        null, "shares_offered": null, "first_trading_day": null, "underwriters": [], "status":
        "withdrawn"}

- schema: >-
    {bank: string, action: "raise" | "hold" | "cut", rate_percent: number (after the decision),
    change_basis_points: integer (size of the move), inflation_percent: number?, dissenters:
    [string], next_meeting: date?}
  records:
    - text: >-
        The Reserve Bank of Talora lowered its policy rate by half a point from 5.25% to 4.75%, as
        inflation eased to 2.9%, within sight of the 2% target. Governor Ana Reyes carried the
        committee seven to two, with Paul Okafor and Li Wen preferring a smaller step. It next meets
        on 19 June 2025; minutes are due on 22 May.
      data: >-
        {"bank": "Reserve Bank of Talora", "action": "cut", "rate_percent": 4.75,
        "change_basis_points": 50, "inflation_percent": 2.9, "dissenters": ["Paul Okafor", "Li
        Wen"], "next_meeting": "2025-06-19"}
    - text: >-
        Defying calls for an increase, the National Bank of Veldt left borrowing costs at 8 per cent
        on 30 January 2024, in a unanimous vote. Growth has slowed to 0.6 per cent and unemployment
        is 11 per cent. Economist Sara Dlamini of Karoo Securities called the decision a mistake and
        predicted a 25 basis point rise soon.
      data: >-
        {"bank": "National Bank of Veldt", "action": "hold", "rate_percent": 8,
        "change_basis_points": 0, "inflation_percent": null, "dissenters": [], "next_meeting": null}

- schema: >-
    {customer: string?, supplier: string, deliverable: string, quantity: integer? (firm orders
    only), value: string? (as written), term_years: number?, losing_bidders: [string]}
  records:
    - text: >-
        Metro Vale Transit has picked Skoll Rail AB over Iberotren and Hanwa Rolling Stock to build
        42 battery trams, with options on 18 more. The order is worth about €168 million. The first
        will arrive in 2027, and should last thirty years. Skoll will buy the cells from Litho Nord.
      data: >-
        {"customer": "Metro Vale Transit", "supplier": "Skoll Rail AB", "deliverable": "battery
        trams", "quantity": 42, "value": "about €168 million", "term_years": null, "losing_bidders":
        ["Iberotren", "Hanwa Rolling Stock"]}
    - text: >-
        Shares in Brightmop Services plc rose 6% after it won a seven-year contract for hospital
        cleaning from a client it is not allowed to name. The work was awarded without a tender and
        will need 350 extra staff. The company, which turned over £92m last year, did not put a
        figure on it.
      data: >-
        {"customer": null, "supplier": "Brightmop Services plc", "deliverable": "hospital cleaning",
        "quantity": null, "value": null, "term_years": 7, "losing_bidders": []}

- schema: >-
    {debtor: string, procedure: string?, filed_on: date?, debts: number?, assets: number?,
    largest_creditor: string?, administrators: [string], still_trading: boolean?}
  records:
    - text: >-
        Patio Planet LLC sought Chapter 11 protection on Aug. 5, 2024, listing $38 million in assets
        against liabilities of $114.6 million. It owes $52 million to First Prairie Bank, more than
        to anyone else, and $9 million to Yuen Furniture. All 61 stores remain open, said founder
        Chuck Devlin. A hearing is set for Aug. 8.
      data: >-
        {"debtor": "Patio Planet LLC", "procedure": "Chapter 11", "filed_on": "2024-08-05", "debts":
        114600000, "assets": 38000000, "largest_creditor": "First Prairie Bank", "administrators":
        [], "still_trading": true}
    - text: >-
        The ovens are cold at Mossop's Bakeries Ltd, which has gone into administration and sent all
        210 staff home. Joint administrators Claire Dunn and Raj Patel, of Fenwick Recovery, said it
        owed three-quarters of a million pounds and that they were still valuing what it owns. Flour
        supplier Ouse Mills is among those unpaid.
      data: >-
        {"debtor": "Mossop's Bakeries Ltd", "procedure": "administration", "filed_on": null,
        "debts": 750000, "assets": null, "largest_creditor": null, "administrators": ["Claire Dunn",
        "Raj Patel"], "still_trading": false}

- schema: >-
    {stock: string, broker: string, analyst: string?, rating: "buy" | "hold" | "sell",
    previous_rating: "buy" | "hold" | "sell" | null, price_target: number?, risks: [string]}
  records:
    - text: >-
        Marchetti Tyres slipped 4% to €21.30 after Lindow Securities took it off its buy list and
        moved to neutral. Analyst Joon Park trimmed his target from €29 to €23, citing rubber prices
        and Chinese imports as threats, though he praised the new truck range. Rival broker Castell
        still recommends buying.
      data: >-
        {"stock": "Marchetti Tyres", "broker": "Lindow Securities", "analyst": "Joon Park",
        "rating": "hold", "previous_rating": "buy", "price_target": 23, "risks": ["rubber prices",
        "Chinese imports"]}
    - text: >-
        Abbot Lane Research has begun covering Quillon Biotech, and its first advice to clients is
        to load up. The note argues that at $8.40 the shares put no value on the pipeline, but
        offers no target. Quillon's chief, Erin Shah, is due to speak at the broker's conference
        next week.
      data: >-
        {"stock": "Quillon Biotech", "broker": "Abbot Lane Research", "analyst": null, "rating":
        "buy", "previous_rating": null, "price_target": null, "risks": []}

- schema: >-
    {company: string, facility: "factory" | "warehouse" | "office" | "data centre" | "shop",
    location: string, investment: number?, new_jobs: integer? (permanent), opening_year: integer?,
    public_subsidy: number?}
  records:
    - text: >-
        Kyoto-based Aoba Cell Co. will spend $2.3 billion on a battery plant in Marion, Indiana,
        having passed over a site in Ohio. Ground will be broken in 2025 and production starts in
        2028. About 3,000 builders will be needed, and 1,400 people to run it. The state is chipping
        in $185 million.
      data: >-
        {"company": "Aoba Cell Co.", "facility": "factory", "location": "Marion, Indiana",
        "investment": 2300000000, "new_jobs": 1400, "opening_year": 2028, "public_subsidy":
        185000000}
    - text: >-
        La cadena valenciana Frescal abrirá en 2026 un almacén logístico de 45.000 metros cuadrados
        en Illescas, desde el que abastecerá a sus 80 tiendas del centro. La inversión asciende a
        32,5 millones de euros, sin ninguna ayuda pública. La empresa, que tiene 5.200 empleados, no
        ha precisado cuántos puestos creará.
      data: >-
        {"company": "Frescal", "facility": "warehouse", "location": "Illescas", "investment":
        32500000, "new_jobs": null, "opening_year": 2026, "public_subsidy": 0}

- schema: >-
    {company: string, dividend_per_share: number?, kind: "regular" | "special" | null, ex_date:
    date?, record_date: date?, payment_date: date?, buyback_amount: number?}
  records:
    - text: >-
        On April 24, 2025 the directors of Granite Peak Utilities Corp. declared the usual quarterly
        dividend, lifting it two cents to $0.61 a share ($2.44 annualized). It is payable June 16 to
        holders of record on May 30. The company has paid a dividend for 74 consecutive years and
        serves 1.2 million customers.
      data: >-
        {"company": "Granite Peak Utilities Corp.", "dividend_per_share": 0.61, "kind": "regular",
        "ex_date": null, "record_date": "2025-05-30", "payment_date": "2025-06-16",
        "buyback_amount": null}
    - text: >-
        Flush from selling its ports for A$900 million, Tasman Bulk Ltd will hand shareholders a
        one-off A$1.15 a share and repurchase up to A$250 million of stock. The shares go
        ex-dividend on 03/09/2024, the register closes the next day, and the cash goes out on
        27/09/2024. Chair Bev Nolan called it a fair split.
      data: >-
        {"company": "Tasman Bulk Ltd", "dividend_per_share": 1.15, "kind": "special", "ex_date":
        "2024-09-03", "record_date": "2024-09-04", "payment_date": "2024-09-27", "buyback_amount":
        250000000}

- schema: >-
    {venture_name: string?, partners: [{name: string, stake_percent: number?, contributes:
    string?}], purpose: string, based_in: string?, needs_regulatory_approval: boolean?}
  records:
    - text: >-
        Norsk Tang AS and Pemberton Foods are forming Kelpworks to make seaweed packaging. Norsk
        Tang will own 60% and bring its coastal farms; Pemberton takes the rest and puts in £15m.
        The business will sit in Aberdeen, midway between Bergen and Leeds, and cannot start until
        competition authorities agree.
      data: >-
        {"venture_name": "Kelpworks", "partners": [{"name": "Norsk Tang AS", "stake_percent": 60,
        "contributes": "coastal farms"}, {"name": "Pemberton Foods", "stake_percent": 40,
        "contributes": "£15m"}], "purpose": "make seaweed packaging", "based_in": "Aberdeen",
        "needs_regulatory_approval": true}
    - text: >-
        Three hauliers, Dekker Transport, Lys Fret and Rhein Cargo GmbH, said on Monday that they
        would set up a company, as yet unnamed, to build truck charging stations. Ownership is still
        being negotiated. Together they carry 8% of the region's road freight. A fourth firm, Moreau
        SA, left the talks in May.
      data: >-
        {"venture_name": null, "partners": [{"name": "Dekker Transport", "stake_percent": null,
        "contributes": null}, {"name": "Lys Fret", "stake_percent": null, "contributes": null},
        {"name": "Rhein Cargo GmbH", "stake_percent": null, "contributes": null}], "purpose": "build
        truck charging stations", "based_in": null, "needs_regulatory_approval": null}

- schema: >-
    {index: string, close: number?, change_percent: number? (for the day, negative if it fell),
    gainers: [string], losers: [string], record_high: boolean?}
  records:
    - text: >-
        The Harbour 50 shed 1.3% to finish at 7,412.85, having touched 7,540 in early trade, and is
        now 6% below its January peak. Miners led the retreat, with Redrock Ore off 5.2% and Zenith
        Copper down 3.8%. Grocer Pantry Group bucked the trend, adding 2%. Telco One ended flat.
      data: >-
        {"index": "Harbour 50", "close": 7412.85, "change_percent": -1.3, "gainers": ["Pantry
        Group"], "losers": ["Redrock Ore", "Zenith Copper"], "record_high": false}
    - text: >-
        Never before has the Alpine Composite ended a session so high. Friday's 0.4 per cent advance
        took its gain for the week to 2.7 per cent, helped by Uhrwerk Holding and the insurer
        Sereno, both of which climbed on upbeat results. Volume was thin. Gold eased to $2,310 an
        ounce.
      data: >-
        {"index": "Alpine Composite", "close": null, "change_percent": 0.4, "gainers": ["Uhrwerk
        Holding", "Sereno"], "losers": [], "record_high": true}

- schema: >-
    {property: string, buyer: string?, vendor: string?, price: number?, floor_area: {value: number?,
    unit: "sq ft" | "sq m" | null}, tenants: [string] (current), yield_percent: number?}
  records:
    - text: >-
        Castlegate Pension Fund has offloaded One Tanner Square to Al Noor Investments for £58.25m,
        against an asking price of £65m, reflecting a yield of 6.4%. The 142,000 sq ft block is 91%
        let, to Hobbs Legal and Datum Insurance. Pixel Forge moved out last year. Agent Rowe Knight
        handled the sale.
      data: >-
        {"property": "One Tanner Square", "buyer": "Al Noor Investments", "vendor": "Castlegate
        Pension Fund", "price": 58250000, "floor_area": {"value": 142000, "unit": "sq ft"},
        "tenants": ["Hobbs Legal", "Datum Insurance"], "yield_percent": 6.4}
    - text: >-
        The empty Riverbend Mall has a new owner. County records show that Oakline Partners LP took
        title last week, but not from whom or for how much. The property, on 54 acres, was last
        assessed at $11 million and has had no occupants since anchor store Dillman's closed in
        2020.
      data: >-
        {"property": "Riverbend Mall", "buyer": "Oakline Partners LP", "vendor": null, "price":
        null, "floor_area": {"value": null, "unit": null}, "tenants": [], "yield_percent": null}

- schema: >-
    {indicator: string, period: string?, value: number, previous: number? (as revised, if it was),
    forecast: number?, publisher: string?, headline: string (write one of under ten words)}
  records:
    - text: >-
        The unemployment rate edged up to 4.6% in March, the Office of Labour Statistics said, where
        economists had expected 4.4%. February's figure, first reported as 4.3%, was revised to
        4.5%. Among under-25s the rate is 11.2%. Finance minister Tom Aldous blamed a cold spring
        for slow hiring on building sites.
      data: >-
        {"indicator": "unemployment rate", "period": "March", "value": 4.6, "previous": 4.5,
        "forecast": 4.4, "publisher": "Office of Labour Statistics", "headline": "Unemployment rises
        unexpectedly to 4.6%"}
    - text: >-
        Households are gloomier than at any time in three years. The consumer confidence index
        compiled by the Merrin Institute sank to minus 17 in November 2023, from minus nine a month
        earlier. Two thousand people were questioned. Shopkeepers fear a lean Christmas, said Jo
        Whelan of the Retail Forum.
      data: >-
        {"indicator": "consumer confidence index", "period": "November 2023", "value": -17,
        "previous": -9, "forecast": null, "publisher": "Merrin Institute", "headline": "Consumer
        confidence sinks to a three-year low"}

- schema: >-
    {airline: string, new_routes: [{from: string, to: string, flights_per_week: integer?}],
    dropped_destinations: [string], starts: date?, lowest_fare: number?, aircraft: string?}
  records:
    - text: >-
        From 29 March 2026 Puffin Air will fly daily from Cork to Lyon, and on Mondays and Fridays
        from Shannon to Porto. Seats go on sale on 4 November at €34.99 one way, or €79 with a bag.
        To free up its ATR 72 for the new routes, the carrier is giving up Cardiff.
      data: >-
        {"airline": "Puffin Air", "new_routes": [{"from": "Cork", "to": "Lyon", "flights_per_week":
        7}, {"from": "Shannon", "to": "Porto", "flights_per_week": 2}], "dropped_destinations":
        ["Cardiff"], "starts": "2026-03-29", "lowest_fare": 34.99, "aircraft": "ATR 72"}
    - text: >-
        Flygbolaget Norrvinge öppnar en ny linje från Umeå till Köpenhamn den 18 augusti 2025, med
        fyra avgångar i veckan. Biljettpriserna presenteras först i maj. Dagens trafik till
        Stockholm och Göteborg påverkas inte, säger vd Karin Ek, som räknar med 30 000 resenärer
        under det första året.
      data: >-
        {"airline": "Norrvinge", "new_routes": [{"from": "Umeå", "to": "Köpenhamn",
        "flights_per_week": 4}], "dropped_destinations": [], "starts": "2025-08-18", "lowest_fare":
        null, "aircraft": null}

- schema: >-
    {borrower: string, instrument: "bond" | "loan", principal: number, currency: string (ISO code),
    interest_percent: number? (if fixed), maturity_year: integer?, credit_rating: string?, secured:
    boolean?}
  records:
    - text: >-
        Aquavia Water raised €600 million on Tuesday from senior unsecured green notes due 2034,
        after drawing orders of €2.1 billion. They carry a 3.875% coupon and were priced to yield
        3.94%. The paper is rated BBB+. Proceeds will repay a bank loan that falls due in 2026.
      data: >-
        {"borrower": "Aquavia Water", "instrument": "bond", "principal": 600000000, "currency":
        "EUR", "interest_percent": 3.875, "maturity_year": 2034, "credit_rating": "BBB+", "secured":
        false}
    - text: >-
        Two banks, Cantonal Trust and Helvex, have agreed to lend hotelier Bergblick Resorts AG 85
        million Swiss francs, backed by mortgages on its four properties. Interest floats at 2.1
        points over the overnight rate. The five-year facility was signed in 2024 and replaces a
        bond that paid 6%.
      data: >-
        {"borrower": "Bergblick Resorts AG", "instrument": "loan", "principal": 85000000,
        "currency": "CHF", "interest_percent": null, "maturity_year": 2029, "credit_rating": null,
        "secured": true}

- schema: >-
    {insider: string, role: string?, company: string, direction: "bought" | "sold", shares: integer,
    price_per_share: number?, trade_date: date?, holding_after: integer?}
  records:
    - text: >-
        Lorna Beckwith, Senior Independent Director of Aldgate Marine plc, disposed of 40,000 shares
        at £3.12 each on 11 July 2024, raising £124,800 to meet a tax bill. The company was told on
        12 July and announced the dealing on the 15th. She retains 186,500 shares, or 0.2% of the
        total.
      data: >-
        {"insider": "Lorna Beckwith", "role": "Senior Independent Director", "company": "Aldgate
        Marine plc", "direction": "sold", "shares": 40000, "price_per_share": 3.12, "trade_date":
        "2024-07-11", "holding_after": 186500}
    - text: >-
        While others were selling, Hector Ruiz was picking up another 1.5 million shares of Vantage
        Solar Inc., according to a filing made public on February 20, 2025. The filing does not say
        when in the past month he traded or what he paid. The stock closed yesterday at $4.06, down
        70% in a year.
      data: >-
        {"insider": "Hector Ruiz", "role": null, "company": "Vantage Solar Inc.", "direction":
        "bought", "shares": 1500000, "price_per_share": null, "trade_date": null, "holding_after":
        null}

- schema: >-
    {company: string, price_changes: [{product: string, old_price: number?, new_price: number}],
    unchanged: [string], effective_date: date?, reason_given: string?}
  records:
    - text: >-
        Streaming service Reelhouse is charging more again. From 1 February 2025 the Standard plan
        goes to £11.99 from £10.49, and Family rises by £2 to £17.99. Basic stays at £5.99. In an
        email sent on 2 January, the firm pointed to the cost of sports rights. Its rival Vista
        charges £9.
      data: >-
        {"company": "Reelhouse", "price_changes": [{"product": "Standard", "old_price": 10.49,
        "new_price": 11.99}, {"product": "Family", "old_price": 15.99, "new_price": 17.99}],
        "unchanged": ["Basic"], "effective_date": "2025-02-01", "reason_given": "the cost of sports
        rights"}
    - text: >-
        Without a word of explanation, Voltra Motors has marked its City hatchback down to $24,900
        on its website. Dealers said they were not warned and could not tell when the change was
        made. Analysts suspect a glut of unsold cars, while owners who bought last month are
        demanding $3,000 vouchers.
      data: >-
        {"company": "Voltra Motors", "price_changes": [{"product": "City hatchback", "old_price":
        null, "new_price": 24900}], "unchanged": [], "effective_date": null, "reason_given": null}
