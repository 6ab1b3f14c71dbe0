locales: [en_US, en_US, en_GB, en_AU, en_CA]

words:
  # Name, department, dollars, kilograms, materials, features
  products:
    en:
      - [Cordless Hammer Drill 18V, tools, 120, 1.8, [glass-filled nylon, ABS], [Brushless motor, 13 mm keyless chuck, Two-speed gearbox, LED work light]]
      - [Ratchet Socket Set (46 Piece), tools, 45, 2.4, [chrome vanadium, carbon steel], [72-tooth ratchet, Quick-release head, Laser-etched sizes]]
      - [Over-Ear Wireless Headphones, electronics, 150, 0.3, [aluminium, recycled plastic], [Active noise cancelling, 40-hour battery, Multipoint pairing, Folds flat]]
      - [27" QHD Monitor, electronics, 260, 5.2, [polycarbonate, ABS], [165 Hz refresh rate, Height-adjustable stand, USB-C with 65 W charging]]
      - [Mechanical Keyboard TKL, electronics, 90, 0.9, [PBT, anodised aluminium], [Hot-swappable switches, Per-key backlight, Detachable cable]]
      - [Dutch Oven 5.5 L, kitchen, 80, 5.6, [enamelled cast iron, ceramic], [Oven safe to 260°C, Self-basting lid, Works on induction]]
      - [Conical Burr Coffee Grinder, kitchen, 95, 2.1, [stainless steel, die-cast zinc], [31 grind settings, Anti-static cup, Built-in timer]]
      - [Women's Quilted Jacket, clothing, 110, 0.6, [ripstop nylon, recycled polyester], [Two zipped pockets, Detachable hood, Machine washable]]
      - [Men's Crew Neck Sweater, clothing, 65, 0.4, [merino wool, organic cotton], [Ribbed cuffs and hem, Regular fit, Flatlock seams]]
      - [Three-Drawer Bedside Table, furniture, 140, 14, [solid oak, bamboo, pine], [Soft-close runners, Cable cut-out, Anti-tip bracket]]
      - [Ergonomic Office Chair, furniture, 230, 17, [mesh, bonded leather], [Adjustable lumbar support, 4D armrests, Tilt lock]]
      - [2-Person Backpacking Tent, sports, 190, 1.9, [silnylon, polyester], [Taped seams, Two doors, Pitches in five minutes]]
      - [Adjustable Kettlebell, sports, 100, 18, [cast iron, steel], [Six weight settings, Flat base, Knurled handle]]
      - [Toddler Train Set, toys, 40, 1.2, [beech wood, rubberwood], [Magnetic couplings, 52 pieces, Water-based paint]]
    de:
      - [Akku-Stichsäge 18 V, tools, 110, 2.2, [Magnesium, Kunststoff], [Pendelhub in vier Stufen, Werkzeugloser Blattwechsel, Absauganschluss]]
      - ["Wasserkocher 1,7 l", kitchen, 45, 1.1, [Edelstahl, Glas], [Temperaturwahl, Herausnehmbarer Kalkfilter, Warmhaltefunktion]]
      - [Bücherregal mit 5 Fächern, furniture, 130, 21, [Eiche massiv, Kiefer], [Verstellbare Böden, Kippsicherung, Geölte Oberfläche]]
      - [Bluetooth-Lautsprecher, electronics, 70, 0.6, [Aluminium, Silikon], [20 Stunden Laufzeit, Stereo-Kopplung, Laden über USB-C]]
  brands: [Norvik, Alder & Finch, Kestrelle, TORQA, Hollis Row, Vantero, Mossbank, Okuma Labs, Brightwell, Zenno, Fjellrev, Casa Lumo]
  series: [Pro, Aero, Classic, X2, Summit, Evo 400, Studio, Mk III, Nomad, Essential]
  shades:
    en: [Black, Slate Grey, Navy, Forest Green, Off-White, Burnt Orange, Sand, Cherry Red, Teal, Graphite]
    de: [Schwarz, Anthrazit, Weiß, Salbeigrün, Dunkelblau, Rot]
  stock_says:
    en: [[in_stock, In stock], [in_stock, Only 3 left - order soon], [in_stock, Back on our shelves and ready to ship],
      [out_of_stock, Sold out. More on the way], [out_of_stock, Temporarily unavailable], [out_of_stock, None left - email me when it's back in stock],
      [preorder, Not released yet - reserve yours now], [preorder, Order today and we ship on launch day], [discontinued, No longer made and will not be restocked]]
    de: [[in_stock, Sofort lieferbar], [in_stock, Nur noch 2 auf Lager], [out_of_stock, Derzeit ausverkauft], [preorder, Jetzt vorbestellen], [discontinued, Wird nicht mehr hergestellt]]
  shipping_says:
    en: [[true, Ships free], [true, Delivery is on us], [true, No delivery charge], [false, Not eligible for free shipping], [false, Delivery is charged at checkout], [false, Postage extra]]
    de: [[true, Versandkostenfrei], [false, zzgl. Versandkosten]]
  returns_says:
    en: [[true, 30-day returns], [true, Send it back if you change your mind], [false, Final sale], [false, This item cannot be sent back or exchanged]]
    de: [[true, 30 Tage Rückgaberecht], [false, Vom Umtausch ausgeschlossen]]

facts:
  p: pick(products[language])
  makers: some(brands, 2)
  brand: text(makers[0])
  name: text(pick(series) ~ ' ' ~ p[0])
  department: implied(p[1])
  base: price(p[2] * 0.7, p[2] * 1.3)
  now: money(base)
  was: money((base * uniform(1.15, 1.6))|round - 0.01) if chance(0.6) else none
  sku: text(fake.bothify(pick('??-####-?', '#######', '???###-##')).upper())
  barcode: text(fake.ean13())
  rating: number(uniform(3.1, 4.9), 1)
  reviews: number(between(4, 2400))
  weight: number(p[3] * uniform(0.9, 1.2), 2)
  material: text(pick(p[4]))
  years: pick(1, 2, 3, 5)
  months: number(years * 12)
  seller: text(fake.company())
  stock: label(*pick(stock_says[language]))
  shipping: label(*pick(shipping_says[language]))
  returns: label(*pick(returns_says[language]))
  tints: some(shades[language], 5)
  colours: {count: "between(1, 4)", facts: {name: "text(tints[index])"}}
  points: shuffled(p[5])
  features: {count: "between(2, 3)", facts: {name: "text(points[index])"}}
  other: makers[1] ~ ' ' ~ pick(products[language]|reject('eq', p)|list)[0] ~ ' ' ~ money(price(30, 200))

layouts:
  - text: |
      {{ pick('Skip to content | Sign in | Basket (0)', 'Search  Account  Cart (2)', 'Home > New in') }}
      {{ name }}
      {{ pick('by', 'Brand:', 'More from') }} {{ brand }}
      {{ rating ~ ' out of 5 stars (' ~ reviews ~ ' ratings) | ' ~ between(2, 60) ~ ' answered questions' if chance(0.85) else 'Be the first to review this' }}
      {{ pick('Was ', 'RRP ', 'List price: ') ~ was ~ '  Now ' if was }}{{ now }}
      {{ some([stock, shipping, returns], between(2, 3))|join('\n') }}
      {% if chance(0.85) %}
      About this item
      {% for f in features %}
      • {{ f.name }}
      {% endfor %}
      {% endif %}
      {{ 'Sold by ' ~ seller if chance(0.7) }}
      {{ pick('Customers also viewed', 'You may also like') }}: {{ other }}
  - text: |
      {{ name }} - {{ pick('Specifications', 'Technical details') }}
      {% for caption, fact in some([('Manufacturer', brand), ('Item no.', sku), ('EAN', barcode), ('Material', material), ('Net weight (kg)', weight), ('Warranty (months)', months), ('Availability', stock), ('Retailer', seller)], between(6, 9)) %}
      {{ row(caption, fact) }}
      {% endfor %}
      {{ row('Pallet quantity', between(12, 96)) }}
      {{ row('Colours', colours|map(attribute='name')|join(' / ')) if chance(0.85) }}
      {{ row('Our price', now) }}
      {{ row('Regular price', was) if was }}
  - text: |
      {{ pick('Meet the', 'Say hello to the', 'Deal of the week: the') }} {{ name }} from {{ brand }}. It is made of {{ material }}{{ ' and weighs ' ~ weight ~ ' kg (' ~ number(weight.value + 0.7, 2) ~ ' kg boxed)' if chance(0.85) }}. Choose from {{ colours|map(attribute='name')|join(', ') }}{{ '; we have dropped ' ~ tints[4] ~ ' from the range' if chance(0.7) }}. Yours for {{ now }}{{ ', down from ' ~ was if was }}{{ ', or four payments of ' ~ money(base / 4) if chance(0.7) }}.{{ ' The guarantee runs for ' ~ months ~ ' months.' if chance(0.7) }} {{ some([stock, shipping, returns], 2)|join('. ') }}.
  - text: |
      <div class="product" data-sku="{{ sku }}">
      <span class="vendor">{{ brand }}</span><h1>{{ name }}</h1>
      {{ '<del>' ~ was ~ '</del> ' if was }}<b class="price">{{ now }}</b>
      {% if chance(0.7) %}
      <ul>{% for f in features %}<li>{{ f.name }}</li>{% endfor %}</ul>
      {% else %}
      <select name="color"><option>Choose...</option>{% for c in colours %}<option>{{ c.name }}</option>{% endfor %}</select>
      {% endif %}
      <p>{{ some([stock, shipping, returns], 2)|join('<br>') }}</p>
      </div>
      <aside>Recently viewed: {{ other }}</aside>
  - text: |
      Sponsored: {{ other }}

      ## {{ name }}
      **{{ now }}**{{ ' ~~' ~ was ~ '~~ You save ' ~ money(was.value - now.value) if was }}
      {{ brand }} · {{ 'SKU ' ~ sku if chance(0.85) else 'GTIN ' ~ barcode }}
      {{ reviews }} reviews, averaging {{ rating }}
      Highlights: {{ features|map(attribute='name')|join('; ') }}
      {{ pick(stock, shipping, returns) }}
      Marketplace seller: {{ seller }} ({{ between(88, 99) }}% positive, {{ between(200, 9000) }} sales)
  - locales: [de_DE, de_AT]
    text: |
      {{ name }}
      Marke: {{ brand }} | Art.-Nr. {{ sku }}{{ ' | EAN ' ~ barcode if chance(0.7) }}
      {{ rating ~ ' von 5 Sternen bei ' ~ reviews ~ ' Bewertungen' if chance(0.7) else 'Noch keine Bewertungen' }}
      {{ 'statt ' ~ was ~ ' nur ' if was }}{{ now }} inkl. MwSt.
      {{ some([stock, shipping, returns], 2)|join(' · ') }}
      {{ 'Farben: ' ~ colours|map(attribute='name')|join(', ') if chance(0.85) }}
      {% for f in features %}
      ✓ {{ f.name }}
      {% endfor %}
      {{ 'Material: ' ~ material ~ ', Gewicht: ' ~ weight ~ ' kg' if chance(0.85) else 'Garantie: ' ~ months ~ ' Monate' }}
      Kunden kauften auch: {{ other }}

fields:
  - {fact: name, keys: [name, title, product_name], descriptions: [The main product's name without the brand, The title of the product on this page]}
  - {fact: brand, keys: [brand, manufacturer, make], descriptions: ["Who makes it, not who sells it"]}
  - {fact: now, keys: [price, current_price, selling_price], descriptions: [What it costs today, The full price after any discount]}
  - {fact: was, type: money, keys: [original_price, list_price, was_price], descriptions: ["The price before the discount, if it is reduced"]}
  - {fact: sku, keys: [sku, item_number, product_code], descriptions: ["The shop's code, not the barcode"]}
  - {fact: department, keys: [category, department], choices: [tools, electronics, kitchen, clothing, furniture, sports, toys, grocery], descriptions: [The department that fits best]}
  - {fact: stock, keys: [availability, stock_status], choices: [in_stock, out_of_stock, preorder, discontinued]}
  - {fact: shipping, keys: [free_shipping, free_delivery], descriptions: [Whether delivery costs nothing]}
  - {fact: returns, keys: [returnable, returns_accepted], descriptions: [Whether it can be sent back]}
  - {fact: rating, keys: [rating, average_rating, stars], descriptions: [The product's score out of five]}
  - {fact: reviews, keys: [review_count, number_of_ratings], descriptions: [How many people rated the product]}
  - {fact: weight, keys: [weight_kg, net_weight_kg], descriptions: [Kilograms without packaging]}
  - {fact: material, keys: [material, made_of]}
  - {fact: seller, keys: [seller, sold_by, merchant], descriptions: ["The shop that sells it, if named"]}
  - {fact: colours, item: name, keys: [colors, colours, color_options], descriptions: [The colours on offer]}
  - {fact: features, item: name, keys: [features, highlights, bullet_points], descriptions: [The listed selling points, Each bullet point or highlight], needs_description: true}
