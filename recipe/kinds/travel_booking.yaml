locales: [en_US, en_GB, en_AU, en_CA, en_IN]

words:
  ports: [[Lisbon, LIS], [Oslo, OSL], [Denver, DEN], [Singapore, SIN], [Dublin, DUB], [Nairobi, NBO], [Toronto, YYZ], [Madrid, MAD], [Auckland, AKL], [Seoul, ICN], [Boston, BOS], [Lima, LIM], [Helsinki, HEL], [Doha, DOH], [Mumbai, BOM], [Amsterdam, AMS], [San Diego, SAN], [Porto, OPO]]
  airlines: [Aurelia Air, Northwind Airways, Skylark Express, Blue Tern Airlines, Meridia, Coastal Wings, Altavia Jet]
  hotels: [The Larch House, Hotel Miravento, Old Customs Inn & Spa, Parkgate Suites, Casa Almendra, The Lantern at Quayside, Residence Belcourt, Juniper Lodge]
  rooms: [Deluxe King, Standard Twin, Junior Suite, Superior Double with Balcony, Family Room, Garden Studio]
  cabins: {economy: [Economy, Coach, Economy Saver], premium_economy: [Premium Economy, Premium Econ.], business: [Business, Business Flex], first: [First, First Class]}
  stages:
    confirmed: [Your booking is confirmed., You are all set!, Everything is booked and guaranteed.]
    pending: [This booking is not confirmed yet., We are holding your request until the supplier replies.]
    cancelled: [This booking has been cancelled., 'As you asked, we have called off this reservation.']
  wishes: [late arrival, cot, quiet room, step-free access, feather-free pillows, airport pickup, high floor]

facts:
  reference: text(fake.bothify(pick('??#?#?', '?#??##', '####-####', 'BK#######')).upper())
  family: fake.last_name()
  travellers:
    count: pick(1, 1, 2, 2, 3)
    facts:
      name: text(fake.first_name() ~ ' ' ~ (family if chance(0.6) else fake.last_name()))
  stops: some(ports, 3)
  airline: text(pick(airlines))
  prefix: fake.lexify('??').upper()
  booked: date(day(2017, 2027))
  leaves: date(later(booked.value, between(10, 120)))
  nights: number(between(2, 12))
  returns: date(later(leaves.value, nights.value))
  check_in: date(leaves.value)
  check_out: date(returns.value)
  shape: pick('single', 'return', 'via')
  route: stops[:2] if shape == 'single' else [stops[0], stops[1], stops[0]] if shape == 'return' else [stops[0], stops[2], stops[1]]
  flights:
    count: route|length - 1
    facts:
      code: text(prefix ~ between(100, 2999))
      origin: text(route[index][0])
      target: text(route[index + 1][0])
      when: date(leaves.value if index == 0 else returns.value if shape == 'return' else later(leaves.value, 1))
      hour: text('%02d:%02d'|format(between(5, 22), between(0, 11) * 5))
  destination: text(stops[1][0])
  grade: pick(cabins|list + ['economy'])
  cabin: label(grade, pick(cabins[grade]))
  hotel: text(pick(hotels))
  room: text(pick(rooms) if language == 'en' else pick('Doppelzimmer Komfort', 'Juniorsuite') if language == 'de' else pick('Chambre double supérieure', 'Suite familiale'))
  rate: money(between(60, 320))
  net: money(rate.value * nights.value)
  tax: money(net.value * pick(0.07, 0.1, 0.15))
  total: money(net.value + tax.value)
  deposit: money(between(4, 10) * 10)
  stage: pick('confirmed', 'confirmed', 'pending', 'cancelled')
  status: label(stage, pick(stages[stage]))
  can_refund: chance(0.5)
  refundable: >-
    label(can_refund, pick('Fully refundable.', 'Cancel at no cost up to 48 hours before.') if can_refund
    else pick('Non-refundable.', 'No money is returned on cancellation.', 'Changes are allowed for a fee, refunds are not.'))
  has_breakfast: chance(0.5)
  breakfast: >-
    label(has_breakfast, pick('Breakfast is included.', 'Bed and breakfast rate.', 'Half board (breakfast and dinner).') if has_breakfast
    else pick('Room only.', 'Breakfast can be bought for ' ~ money(between(9, 28), 0) ~ '.'))
  asked: some(wishes, 2)
  requests:
    count: between(0, 2)
    facts:
      name: text(asked[index])

layouts:
  - text: |
      {{ airline }} - {{ pick('E-ticket receipt', 'Your itinerary') }}
      {{ pick('Booking ref', 'PNR', 'Record locator') }}: {{ reference }}   Ticket {{ fake.numerify('###-##########') }}
      {{ 'Booked ' ~ booked if chance(0.75) else '' }}
      Passengers: {{ travellers|map(attribute='name')|join(', ') }}
      {{ status if stage == 'confirmed' else '' }}
      Trip to {{ destination }}{{ ', ' ~ cabin if chance(0.8) else '' }}
      {{ row('Flight', 'From', 'To', 'Date', 'Departs') }}
      {% for f in flights %}
      {{ row(f.code, f.origin, f.target, f.when, f.hour) }}
      {% endfor %}
      Fare {{ net }}  Taxes {{ tax }}  Total {{ total }}
      {{ refundable if chance(0.75) else '' }}
  - text: |
      Dear {{ travellers[0].name }},
      {{ status }}{{ ' Booking made on ' ~ booked ~ '.' if chance(0.6) else '' }}

      {{ hotel }}, {{ destination }}
      {{ pick('Reservation', 'Booking no.') }} {{ reference }}  (PIN {{ fake.numerify('####') }})
      Check-in: {{ check_in }} from 15:00
      Check-out: {{ check_out }} by 11:00
      {{ room }}, {{ nights }} nights at {{ rate }}. {{ breakfast if chance(0.8) else '' }}
      Total with tax: {{ total }}
      {% if chance(0.6) %}
      Paid so far: {{ deposit }}. Balance: {{ money(total.value - deposit.value) }}
      {% endif %}
      {% if requests %}
      You asked for: {{ requests|map(attribute='name')|join('; ') }}
      {% endif %}
      {{ refundable if chance(0.6) else '' }}
  - text: |
      {{ airline }}: {{ pick('schedule change', 'IMPORTANT update') }} for booking {{ reference }}, {{ travellers|map(attribute='name')|join(' & ') }}.
      {% set f = flights[0] %}
      {% if shape == 'via' %}
      Your trip to {{ destination }} now starts with {{ f.code }} from {{ f.origin }} to {{ f.target }} on {{ f.when }} at {{ f.hour }}, then {{ flights[1].code }} from {{ flights[1].origin }} to {{ flights[1].target }} on {{ flights[1].when }}.
      {% else %}
      Flight {{ f.code }} from {{ f.origin }} to {{ f.target }}{{ destination.spelled(destination.value) and '' }} on {{ f.when }} will leave at {{ f.hour }}, {{ pick('not', 'instead of') }} {{ between(10, 22) }}:{{ pick('08', '22', '47') }}.
      {% endif %}
      {% if chance(0.6) %}
      Your cabin is still {{ cabin }}.
      {% elif chance(0.75) %}
      Upgrades to Business start at {{ rate }}.
      {% endif %}
      Questions? Call {{ fake.phone_number() }}.
  - text: |
      Hi {{ fake.first_name() }},
      Here is the {{ destination }} trip for {{ travellers|map(attribute='name')|join(' and ') }}, our ref {{ reference }}. {{ status if chance(0.75) else '' }}
      {% for f in flights %}
      {{ f.when }}: {{ airline }} {{ f.code }}, {{ f.origin }} ({{ route[loop.index0][1] }}) to {{ f.target }} ({{ route[loop.index][1] }}){{ ', dep. ' ~ f.hour if chance(0.8) else '' }}
      {% endfor %}
      {% if chance(0.8) %}
      {{ pick(hotels|reject('eq', hotel.value)|list) }} was full, so I chose {{ hotel }} for {{ nights.in_words }} nights. {{ breakfast if chance(0.6) else '' }}
      {% else %}
      No hotel, as you asked.
      {% endif %}
      It comes to {{ total }}{{ ', down from ' ~ money(total.value + 140) if chance(0.6) else '' }}{{ ', of which you have paid a deposit of ' ~ deposit if chance(0.6) else '' }}.
      {{ fake.name() }}, {{ fake.last_name() }} Travel
  - locales: [de_DE, fr_FR]
    text: |
      {% set w = ['Ihre Buchung ist bestätigt.', 'Buchungsnummer', 'Gebucht am', 'Gäste', 'Anreise', 'Abreise', 'Nächte', 'Gesamtpreis', 'Anzahlung geleistet', 'Frühstück inklusive', 'Ohne Frühstück', 'Kostenlos stornierbar', 'Nicht erstattbar'] if language == 'de'
        else ['Votre réservation est confirmée.', 'Référence', 'Réservé le', 'Voyageurs', 'Arrivée', 'Départ', 'nuits', 'Total TTC', 'Acompte versé', 'Petit-déjeuner compris', 'Petit-déjeuner en supplément', 'Annulation gratuite', 'Non remboursable'] %}
      {{ hotel }}, {{ destination }}
      {{ status.spelled(w[0]) if stage == 'confirmed' else '' }}
      {{ w[1] }} {{ reference }}{{ ' – ' ~ w[2] ~ ' ' ~ booked if chance(0.75) else '' }}
      {{ w[3] }}: {{ travellers|map(attribute='name')|join(', ') }}
      {{ w[4] }} {{ check_in }} / {{ w[5] }} {{ check_out }}
      {{ room }}, {{ nights }} {{ w[6] }} à {{ rate }}
      {{ breakfast.spelled(w[9 if has_breakfast else 10]) if chance(0.8) else '' }}
      {{ w[7] }}: {{ total }}{{ ' – ' ~ w[8] ~ ': ' ~ deposit if chance(0.6) else '' }}
      {{ refundable.spelled(w[11 if can_refund else 12]) if chance(0.75) else '' }}

fields:
  - {fact: reference, keys: [booking_reference, confirmation_code, reservation_id], descriptions: [The booking's own code]}
  - {fact: travellers, item: name, keys: [travellers, traveler_names], descriptions: [The named passengers or guests]}
  - {fact: destination, keys: [destination, destination_city], descriptions: ['The city visited, not a stop on the way']}
  - {fact: airline, keys: [airline, carrier]}
  - fact: flights
    keys: [flights, segments, flight_legs]
    fields:
      - {fact: code, keys: [flight_number, flight]}
      - {fact: origin, keys: [from_city, origin_city]}
      - {fact: target, keys: [to_city, arrival_city]}
      - {fact: when, keys: [date, departure_date]}
      - {fact: hour, keys: [departure_time, departs_at]}
  - {fact: cabin, keys: [cabin, travel_class], choices: [economy, premium_economy, business, first], descriptions: [The class that is booked]}
  - {fact: hotel, keys: [hotel, accommodation], descriptions: [The name of the place booked]}
  - {fact: check_in, keys: [check_in, check_in_date], descriptions: ['The day of arrival at the hotel, if stated']}
  - {fact: check_out, keys: [check_out, check_out_date]}
  - {fact: nights, keys: [hotel_nights, nights_booked]}
  - {fact: room, keys: [room_type, room]}
  - {fact: total, keys: [total, total_price, trip_cost], descriptions: [The whole price with taxes]}
  - {fact: deposit, keys: [deposit_paid, prepayment], descriptions: [A part that was paid in advance]}
  - {fact: booked, keys: [booked_on, booking_date], descriptions: [When the booking was made]}
  - {fact: status, keys: [status, booking_status], choices: [confirmed, pending, cancelled], descriptions: [Only if the text says so, The status as stated], needs_description: true}
  - {fact: refundable, keys: [refundable, is_refundable]}
  - {fact: breakfast, keys: [breakfast_included, includes_breakfast]}
  - {fact: requests, item: name, keys: [special_requests, guest_requests]}
