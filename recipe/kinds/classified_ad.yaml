locales: [en_US, en_GB, en_AU, en_CA]

words:
  # Thing, category, dollars, makers, extras
  things:
    en:
      - [hybrid bike, bicycles, 220, [Ridgeway, Velora, Tamarack], [helmet, D-lock, rear rack, track pump, lights]]
      - [folding e-bike, bicycles, 600, [Voltra, Citiped], [charger, spare battery, panniers, mudguards]]
      - [corner sofa, furniture, 300, [Hemlund, Loft & Co], [footstool, scatter cushions, spare covers, throw]]
      - [extending dining table, furniture, 160, [Oakhurst, Nordhem], [four chairs, bench, table protector, seat pads]]
      - [mirrorless camera, electronics, 450, [Kyotar, Lumetta], [kit lens, strap, 64GB card, tripod, camera bag]]
      - [gaming laptop, electronics, 550, [Raptek, Zenno], [power supply, mouse, sleeve, cooling pad]]
      - [electric guitar, instruments, 280, [Harlow, Delray], [gig bag, practice amp, tuner, capo]]
      - [digital piano, instruments, 350, [Kawano, Belcanto], [stool, sustain pedal, headphones, stand]]
      - [washing machine, appliances, 130, [Brandtner, Hotwell], [hoses, manual, transit bolts, drip tray]]
      - [chest freezer, appliances, 90, [Polarix, Coldline], [baskets, key, manual, thermometer]]
      - [double stroller, baby, 140, [Bambo, Little Wren], [rain cover, footmuff, cup holder, carrycot]]
      - [petrol lawn mower, garden, 110, [Greenmark, Torqa], [grass box, fuel can, spare blade, mulching plug]]
    fr:
      - [vélo de ville, bicycles, 150, [Velora, Cyclane], [antivol, panier, casque, pompe]]
      - [canapé convertible, furniture, 200, [Hemlund, Maison Roux], [housse, coussins, plaid, pouf]]
      - [guitare classique, instruments, 120, [Almeria, Delray], [housse, accordeur, repose-pied, pupitre]]
      - [lave-vaisselle, appliances, 140, [Brandtner, Hotwell], [notice, tuyaux, panier à couverts, sel]]
  condition_says:
    en: [[new, still sealed in the box], [new, unwanted gift and never opened], [like_new, used twice and not a mark on it], [like_new, not new but you couldn't tell],
      [like_new, mint after a month of light use], [good, a few light marks but works perfectly], [good, well looked after with normal wear], [good, in good used order],
      [fair, "pretty battered, still does the job"], [fair, has seen better days but usable], [for_parts, "broken, so spares or repair"], [for_parts, was like new until it got wrecked and is now only good for bits]]
    fr: [[new, "jamais servi, encore emballé"], [like_new, "servi deux fois, aucune trace"], [good, bon état général], [fair, très usé mais utilisable], [for_parts, "hors service, pour pièces"]]
  offer_says:
    en: [[true, open to offers], [true, or nearest offer], [true, OBO], [true, price isn't set in stone], [true, some wiggle room], [false, firm], [false, no offers], [false, please don't haggle], [false, not a penny less]]
    fr: [[true, à débattre], [true, faire offre], [false, prix ferme], [false, non négociable]]
  delivery_says:
    en: [[true, Can drop it off locally], [true, Happy to bring it to you for fuel money], [true, Delivery no problem], [false, Collection only], [false, I can't deliver], [false, "No car, so you'd have to come and get it"], [false, Buyer picks up]]
    fr: [[true, Je peux livrer], [true, Livraison possible], [false, À retirer sur place uniquement], [false, Pas de livraison]]
  swap_says:
    en: [[true, Would consider a trade], [true, Might swap for a kayak], [true, Part exchange welcome], [false, No swaps], [false, Not interested in trades]]
    fr: [[true, Échange envisageable], [false, Pas d'échange]]
  seller_says:
    en: [[private, Private sale], [private, I'm not a dealer], [dealer, Visit our showroom for more stock], [dealer, "Trade seller, tax invoice provided"]]
    fr: [[private, Particulier], [dealer, Vendeur professionnel]]
  payments:
    en: [cash, PayPal, bank transfer, Venmo, Revolut, cheque]
    fr: [espèces, virement, PayPal, chèque]

facts:
  t: pick(things[language])
  item: text(t[0])
  brand: text(pick(t[3]))
  category: implied(t[1])
  base: (price(t[2] * 0.6, t[2] * 1.4) / 5)|round * 5
  asking: money(base, 0)
  earlier: money(base + pick(15, 25, 40), 0)
  paid: money(base * 2 + pick(19, 49, 99), 0)
  condition: label(*pick(condition_says[language]))
  negotiable: label(*pick(offer_says[language]))
  delivery: label(*pick(delivery_says[language]))
  swap: label(*pick(swap_says[language]))
  trade: label(*pick(seller_says[language]))
  town: text(fake.city())
  seller: text(fake.first_name())
  phone: text(fake.phone_number())
  email: text(fake.safe_email())
  when: day(2018)
  posted: date(when)
  reference: text(fake.numerify('%########'))
  bits: shuffled(t[4])
  extras: {count: "between(1, 3)", facts: {name: "text(bits[index])"}}
  ways: shuffled(payments[language])
  pays: {count: "between(1, 2)", facts: {name: "text(ways[index])"}}

layouts:
  - text: |
      {{ brand }} {{ item }}
      {{ asking }}{{ ' (' ~ negotiable ~ ')' if chance(0.85) }}
      Listed {{ posted }} in {{ town }}
      {{ 'Condition: ' ~ condition ~ '.' if chance(0.8) else 'See photos.' }}{{ ' Cost me ' ~ paid ~ '.' if chance(0.7) }}{{ ' Comes with ' ~ extras|map(attribute='name')|join(', ') ~ '.' if chance(0.85) }}{{ ' The ' ~ bits[3] ~ ' in the picture will be staying with me.' if chance(0.7) }} {{ some([delivery, swap, trade], between(2, 3))|join('. ') }}.
      Seller: {{ seller }}, member since {{ when.year - between(1, 7) }}
      Ad ID {{ reference }} · {{ between(4, 800) }} views · Report this ad
  - text: |
      {{ pick('FOR SALE', 'BARGAIN', 'MUST GO') }}: {{ item }}{{ ', ' ~ brand if chance(0.7) }}, {{ condition }}. {{ 'Cost ' ~ paid ~ ', accept ' if chance(0.7) }}{{ asking }}{{ ', ' ~ negotiable if chance(0.85) }}. {{ pick(delivery, swap) }}. Tel. {{ phone }} {{ pick('after 6pm', 'evenings', 'any time') }} ({{ town }}).
  - text: |
      {{ seller }} > {{ pick('Buy Swap Sell', 'Neighbourhood Marketplace', 'Bargain Board') }}
      {{ pick('hi all, selling my', 'clearing the garage, so letting go of our', 'anyone after a') }} {{ brand ~ ' ' if chance(0.85) }}{{ item }}{{ ' - ' ~ condition if chance(0.85) }}. {{ earlier }}{{ ', will throw in ' ~ extras|map(attribute='name')|join(' + ') if chance(0.7) }}. we're in {{ town }}{{ ' until we move to ' ~ fake.city() if chance(0.7) }}
      {{ pick('EDIT: reduced to', 'UPDATE buyer never showed, now') }} {{ asking }}{{ ', ' ~ negotiable if chance(0.85) }}

      {{ fake.first_name() }}: {{ pick('is this still available?', 'interested! ' ~ money(base - 20, 0) ~ '?') }}
      {% if chance(0.85) %}
      {{ fake.first_name() }}: do you deliver?
      {{ seller }}: {{ delivery }}
      {% endif %}
  - text: |
      {{ row('Item', item) }}
      {% for caption, fact in some([('Make', brand), ('State', condition), ('Area', town), ('Handover', delivery), ('Offers', negotiable), ('Retail price new', paid), ('Placed', posted), ('Ref', reference), ('Note', trade), ('Reply to', email)], between(6, 9)) %}
      {{ row(caption, fact) }}
      {% endfor %}
      {{ row('Asking', asking if chance(0.8) else 'contact seller') }}
      {{ row('Payment', pays|map(attribute='name')|join(', ')) if chance(0.7) }}
      {{ row('Expires', date(later(when, 30))) }}
  - text: |
      Subject: [for sale] {{ item }}

      {{ pick('Hello everyone,', 'Dear all,', 'Apologies for the mass email.') }} I have a {{ item }} by {{ brand }} that needs a new home ({{ condition }}). {{ 'I paid ' ~ paid ~ ' and' if chance(0.7) else 'Others go for ' ~ earlier ~ ' second-hand, but I' }} would like {{ asking }}{{ ', ' ~ negotiable if chance(0.7) }}.{{ ' Included: ' ~ extras|map(attribute='name')|join(', ') ~ '.' if chance(0.85) else ' No accessories.' }} I take {{ pays|map(attribute='name')|join(' or ') }}{{ ', but not ' ~ ways[3] if chance(0.85) }}. {{ pick(delivery, swap) }}. {{ 'Text ' ~ phone if chance(0.7) else 'Write to ' ~ email }}.

      {{ seller }}
  - locales: [fr_FR, fr_BE]
    text: |
      Vends {{ item }} {{ brand }}
      {{ asking }}{{ ', ' ~ negotiable if chance(0.85) }} - {{ town }}
      Publiée le {{ posted }}
      Bonjour, {{ 'article ' ~ condition if chance(0.8) else 'voir photos' }}.{{ " Prix d'achat : " ~ paid ~ '.' if chance(0.7) }}{{ ' Fourni avec : ' ~ extras|map(attribute='name')|join(', ') ~ '.' if chance(0.85) }} {{ some([delivery, swap, trade], 2)|join('. ') }}.{{ ' Paiement par ' ~ pays|map(attribute='name')|join(' ou ') ~ '.' if chance(0.7) }}
      Contact : {{ seller }}{{ ', ' ~ phone if chance(0.85) }}

fields:
  - {fact: item, keys: [item, item_type, product_type], descriptions: ["What is for sale, without the brand", "The kind of thing, leaving out its maker"], needs_description: true}
  - {fact: brand, keys: [brand, make, manufacturer]}
  - {fact: category, keys: [category, section], choices: [bicycles, furniture, electronics, instruments, appliances, baby, garden, cars]}
  - {fact: asking, keys: [price, asking_price], descriptions: [What the seller wants now, The latest asking price]}
  - {fact: paid, keys: [price_when_new, original_purchase_price], descriptions: [What it cost to buy new]}
  - {fact: condition, keys: [condition, item_condition], choices: [new, like_new, good, fair, for_parts], descriptions: [The closest match to the seller's words]}
  - {fact: negotiable, keys: [negotiable, accepts_offers, open_to_offers], descriptions: [Whether the seller may take less, "True if the price can be discussed, null if not said"]}
  - {fact: delivery, keys: [delivery_available, will_deliver, delivers], descriptions: [Whether the seller can bring it to the buyer]}
  - {fact: swap, keys: [accepts_trades, swap_considered], descriptions: [Whether goods are accepted in exchange]}
  - {fact: trade, keys: [seller_type, advertiser_type], choices: [private, dealer], descriptions: [Only if the ad says so], needs_description: true}
  - {fact: town, keys: [location, town, city], descriptions: [Where the item is now]}
  - keys: [seller, contact]
    fields:
      - {fact: seller, keys: [name, first_name]}
      - {fact: phone, keys: [phone, telephone]}
      - {fact: email, keys: [email, email_address]}
  - {fact: posted, keys: [posted_on, date_listed], descriptions: [When the ad was placed]}
  - {fact: extras, item: name, keys: [included, accessories, extras], descriptions: [What else comes with it, Accessories that the buyer gets]}
  - {fact: pays, item: name, keys: [payment_methods, accepted_payments], descriptions: [Ways to pay that the seller accepts]}
