locales: [en_US, en_GB, en_AU, en_CA]

words:
  types:
    en: [[apartment, second-floor flat], [apartment, apartment], [apartment, penthouse], [house, detached house], [house, semi-detached home], [house, stone cottage], [townhouse, row house], [townhouse, townhome], [bungalow, bungalow], [bungalow, single-storey detached home]]
    es: [[apartment, piso], [apartment, ático], [house, casa independiente], [townhouse, adosado], [bungalow, bungaló]]
  pets_says:
    en: [[true, Cats and dogs are welcome], [true, Bring the dog], [true, Pets are not a problem], [false, "Sorry, no animals"], [false, The deeds forbid pets], [false, Four-legged friends can't be accommodated]]
    es: [[true, Se admiten mascotas], [false, No se aceptan animales]]
  furnished_says:
    en: [[furnished, Comes with all the furniture], [furnished, "Beds, sofas and everything else stay"], [part_furnished, Some furniture stays but you'll need your own beds], [part_furnished, Partly furnished], [unfurnished, Furniture in the photos is staging and will all be removed], [unfurnished, Handed over empty]]
    es: [[furnished, Totalmente amueblado], [part_furnished, Con algunos muebles], [unfurnished, Se entrega vacío]]
  parking_says:
    en: [[garage, Lock-up garage], [garage, Keep the car indoors in your own garage], [driveway, No garage but two cars fit on the drive], [driveway, Private driveway], [street, Residents park at the kerb with a permit], [street, On-road parking only], [none, There is nowhere to leave a car], [none, Car-free development]]
    es: [[garage, Garaje incluido], [street, Se aparca en la calle], [none, Zona peatonal sin aparcamiento]]
  garden_says:
    en: [[true, Lawn and flower beds at the back], [true, South-facing garden], [true, Fenced backyard with fruit trees], [false, No garden though the park is close], [false, Overlooks a neighbour's garden but has none of its own]]
    es: [[true, Jardín privado], [false, No tiene jardín]]
  cooling_says:
    en: [[true, Central A/C], [true, Split units keep every room cool], [false, Ceiling fans rather than air conditioning], [false, Air con has not been fitted]]
    es: [[true, Aire acondicionado], [false, Sin aire acondicionado]]
  access_says:
    en: [[true, Step-free from the street to every room], [true, Adapted for a wheelchair user], [false, Reached only by a steep flight of stairs], [false, Not suitable for wheelchairs]]
    es: [[true, Adaptado para silla de ruedas], [false, Acceso solo por escaleras]]
  heating_says:
    en: [[gas, Gas combi boiler], [gas, Old oil burner replaced by a gas furnace], [electric, Electric storage heaters], [electric, Heated by plug-in radiators as there is no gas], [heat_pump, Air-source heat pump instead of the old gas boiler], [oil, Oil-fired central heating]]
    es: [[gas, Calefacción de gas natural], [electric, Radiadores eléctricos], [heat_pump, Bomba de calor], [oil, Caldera de gasóleo]]
  bills_says:
    en: [[true, All bills are covered by the rent], [true, Nothing extra to pay for power or water], [false, Tenant pays utilities], [false, Bills on top]]
    es: [[true, Suministros incluidos], [false, Luz y agua aparte]]
  openers: [Light-filled, Rarely available, Recently renovated, Quietly situated, Spacious, Characterful, Well-kept]
  clutter: [Close to schools and shops, Ten minutes from the station, Near a popular dog park, A garden centre is just down the road, Viewing strongly advised, New kitchen last year]

facts:
  is_let: chance(0.55)
  es: language == 'es'
  deal: >-
    label('rent' if is_let else 'sale', ('Se alquila' if is_let else 'Se vende') if es
    else pick('To let', 'For lease', 'Seeking tenants') if is_let else pick('For sale', 'Seeking a buyer', 'Yours to own'))
  style: label(*pick(types[language]))
  street: text(fake.street_address())
  city: text(fake.city())
  base: between(14, 70) * 50 if is_let else between(30, 190) * 5000
  cost: money(base, 0)
  per: ('/mes' if es else pick(' pcm', '/month', ' a month')) if is_let else ''
  earlier: money(base + (100 if is_let else 20000), 0)
  deposit: money(base * pick(1.2, 1.5, 2), 0) if is_let else none
  beds: number(between(1, 5))
  baths: number(between(1, [beds.value|int, 3]|min))
  area: number(beds.value * 24 + between(18, 50))
  built: number(between(1895, 2012))
  available: date(day(2020))
  agent: text(fake.name())
  agency: text(fake.last_name() ~ ' ' ~ (pick('Inmobiliaria', 'Fincas S.L.') if es else pick('Realty, Inc.', '& Partners', 'Estates Ltd', 'Property Group')))
  phone: text(fake.phone_number())
  pets: label(*pick(pets_says[language]))
  furnished: label(*pick(furnished_says[language]))
  parking: label(*pick(parking_says[language]))
  garden: label(*pick(garden_says[language]))
  cooling: label(*pick(cooling_says[language]))
  access: label(*pick(access_says[language]))
  heating: label(*pick(heating_says[language]))
  bills: label(*pick(bills_says[language]))
  told: some([pets, furnished, parking, garden, cooling, access, heating] + ([bills] if is_let else []), between(4, 7))

layouts:
  - text: |
      {{ deal }}: {{ beds }} bedroom {{ style }}
      {{ street }}, {{ city }}
      {{ cost }}{{ per }}{{ ' (reduced from ' ~ earlier ~ ')' if chance(0.4) }}
      {{ pick('Key features', 'At a glance', 'Good to know') }}
      {% for each in shuffled(told + [pick(clutter)]) %}
      - {{ each }}
      {% endfor %}
      {{ 'Deposit ' ~ deposit ~ ', holding fee ' ~ money(base / 5, 0) if deposit and chance(0.7) }}
      Marketed by {{ agency }}{{ ', ' ~ fake.street_address() if chance(0.5) }}. Call {{ phone }}
  - text: |
      {{ deal }}. {{ pick(openers) }} {{ style }} in {{ city }}, with {{ beds.in_words }} bed and {{ baths.in_words }} bath{{ ' over ' ~ area ~ ' square metres' if chance(0.6) }}.{{ ' It went up in ' ~ built ~ ' and was refitted in ' ~ between(2014, 2019) ~ '.' if chance(0.5) }} {{ shuffled(told + some(clutter, 1))|join('. ') }}. {{ 'Asking ' ~ cost ~ per if chance(0.8) else 'Price on application' }}.{{ ' Vacant from ' ~ available ~ '; open house on ' ~ date(later(available.value, -17)) ~ '.' if chance(0.5) }} Speak to {{ agent }}{{ ' at ' ~ agency if chance(0.6) }}.
  - text: |
      {{ street }}
      {{ deal }} | {{ cost }}{{ per }}
      {% for caption, fact in some([('Type', style), ('City', city), ('Beds', beds), ('Baths', baths), ('Interior m²', area), ('Year built', built), ('Move in', available), ('Agent', agent)], between(5, 7)) %}
      {{ row(caption, fact) }}
      {% endfor %}
      {{ row('Days on site', between(2, 90)) }}
      Remarks: {{ told|join('; ') }}.
      Similar nearby: {{ beds.value|int + 1 }} bd, {{ fake.street_name() }}, {{ earlier }}
  - text: |
      Hi {{ fake.first_name() }},
      You asked for {{ beds.value|int + 1 }} bedrooms under {{ earlier }}. The closest I have is a {{ beds }}-bed {{ style }} at {{ street }} in {{ city }}. {{ deal }} at {{ cost }}{{ per }}{{ ' with ' ~ deposit ~ ' as security' if deposit and chance(0.6) }}. {{ pick("From the owner's notes", 'To answer your questions') }}: {{ told|join('. ') }}.{{ ' You could have the keys on ' ~ available ~ '.' if chance(0.5) }}
      {{ pick('Best', 'Regards') }},
      {{ agent }}
      {{ agency }}{{ ' | ' ~ phone if chance(0.6) }}
  - text: |
      {{ deal }}!! {{ beds }}BR/{{ baths }}BA {{ style }} ({{ city }}) {{ cost }}{{ per }}
      {{ told|join(pick(' // ', ' * ', '\n')) }}
      {{ area ~ ' sqm, ' if chance(0.5) }}{{ 'dep ' ~ deposit ~ ', ' if deposit }}avail {{ available }}. direct from owner, no agents. txt {{ phone }}
  - locales: [es_ES]
    text: |
      {{ deal }} {{ style }} en {{ city }}
      {{ street if chance(0.5) }}
      {{ cost }}{{ per }}{{ ' (antes ' ~ earlier ~ ')' if chance(0.4) }}
      {{ area }} m² · {{ beds }} hab. · {{ baths }} baño(s){{ ' · Construido en ' ~ built if chance(0.5) }}
      {{ told|join('. ') }}.{{ ' Fianza de ' ~ deposit ~ '.' if deposit }}{{ ' Disponible desde el ' ~ available ~ '.' if chance(0.5) }}
      Anuncio de {{ agency }}. Tel. {{ phone }}

fields:
  - {fact: cost, keys: [price, asking_price], descriptions: [The current sale price or monthly rent, What is asked for this property now]}
  - {fact: deal, keys: [listing_type, offer_type, transaction], choices: [rent, sale]}
  - {fact: style, keys: [property_type, home_type], choices: [apartment, house, townhouse, bungalow, land], descriptions: [The most specific type that fits]}
  - keys: [address, location]
    fields:
      - {fact: street, keys: [street_address, address_line], descriptions: [The property's street with its number and unit]}
      - {fact: city, keys: [city, town]}
  - {fact: beds, keys: [bedrooms, beds, bedroom_count]}
  - {fact: baths, keys: [bathrooms, baths]}
  - {fact: area, keys: [area_sqm, floor_area_m2], descriptions: [Living space in square metres]}
  - {fact: deposit, type: money, keys: [deposit, security_deposit]}
  - {fact: available, keys: [available_from, move_in_date]}
  - {fact: pets, keys: [pets_allowed, pet_friendly], descriptions: [Whether animals may live there, Null unless the listing says]}
  - {fact: furnished, keys: [furnishing, furnished_status], choices: [furnished, part_furnished, unfurnished]}
  - {fact: parking, keys: [parking, parking_type], choices: [garage, driveway, street, none], descriptions: [Where a car can be kept; null if not mentioned]}
  - {fact: garden, keys: [has_garden, garden], descriptions: [Whether it has its own garden or yard]}
  - {fact: cooling, keys: [air_conditioning, has_ac]}
  - {fact: access, keys: [wheelchair_accessible, step_free], descriptions: [Whether a wheelchair can get in]}
  - {fact: heating, keys: [heating, heating_type], choices: [gas, electric, heat_pump, oil, wood], descriptions: [How it is heated today]}
  - {fact: bills, keys: [utilities_included, bills_included], descriptions: [Whether the rent covers utilities]}
  - keys: [contact, listed_by]
    fields:
      - {fact: agency, keys: [agency, company]}
      - {fact: agent, keys: [agent_name, contact_person]}
      - {fact: phone, keys: [phone, telephone]}
