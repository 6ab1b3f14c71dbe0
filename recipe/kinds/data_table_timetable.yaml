weight: 0.4
locales: [en_GB, en_US, en_AU, en_IN]

words:
  stops:
    en: [Airport, Ashcombe, Brayford Central, Dunmere, Eastwick Parkway, Fenby, Glenholt, Harwick Quay, Marlow Bay, Oakridge, St Anne's, University]
    de: [Flughafen, Altenried, Bergheim Süd, Dornbach, Eichwalde, Lindau, Neustadt Hbf, Seefeld]
  operators:
    en: [Northline, Coast & Vale Railways, Bluebird Coaches Ltd, Transmetro, Westway Express]
    de: [Talbahn GmbH, RegioNord, Seenland Express]
  states:
    en: {on_time: [On time, As scheduled], delayed: [Delayed, 15 min late, Running behind], cancelled: [Cancelled, Not running]}
    de: {on_time: [pünktlich], delayed: [+10 Min., verspätet], cancelled: [fällt aus]}

facts:
  names: shuffled(stops[language])
  origin: text(names[0])
  operator: text(pick(operators[language]))
  when: day(2017)
  valid: date(when)
  minutes: some(range(300, 1330, 7), between(3, 7) if chance(0.85) else between(8, 15))|sort
  trips:
    count: minutes|length
    facts:
      at: minutes[index]
      to: names[1] if index == 0 else pick(names[1:5] + (['Airport'] if language == 'en' and names[0] != 'Airport' else []))
      state: pick('on_time', 'on_time', 'on_time', 'delayed', 'cancelled')
      leaves: text('%02d:%02d'|format(at // 60, at % 60))
      ends: at + between(25, 95)
      arrives: text('%02d:%02d'|format(ends // 60, ends % 60))
      destination: text(to)
      service: text(pick('X', 'R', 'IC', 'S') ~ (index * 10 + between(1, 9)))
      platform: text(between(1, 9) ~ pick('', '', 'a', 'b'))
      status: label(state, pick(states[language][state]))
  first: trips[0].leaves
  last: trips[-1].leaves
  last_stop: trips[-1].destination
  morning: trips|selectattr('at', 'lt', 720)|list
  evening: trips|selectattr('at', 'ge', 1080)|list
  flying: trips|selectattr('to', 'in', ['Airport', 'Flughafen'])|list
  withdrawn: trips|selectattr('state', 'eq', 'cancelled')|list
  phone: text(fake.phone_number())

layouts:
  - text: |
      Departures from {{ origin }}{{ ', ' ~ valid if chance(0.6) }}
      Time | Destination | Platform | Status
      {% for t in trips %}
      {{ t.leaves }} | {{ t.destination }} | {{ t.platform }} | {{ t.status }}
      {% endfor %}
      {{ pick('Please keep your luggage with you.', 'Doors close 30 seconds before departure.') }}
  - text: |
      {{ operator }}
      Timetable for {{ valid }} (printed {{ date(later(when, -9)) }})
      {{ row('Service', 'To', 'Dep', 'Arr', 'Notes') }}
      {% for t in trips %}
      {{ row(t.service, t.destination, t.leaves, t.arrives, t.status if t.state != 'on_time' else '') }}
      {% endfor %}
      {{ 'All services start at ' ~ origin ~ '. ' if chance(0.6) }}{{ 'Enquiries: ' ~ phone if chance(0.6) }}
  - text: |
      {{ pick('Travel update', 'Service bulletin') }} for passengers leaving {{ origin }}{{ ' with ' ~ operator if chance(0.5) }}:
      {% for t in trips %}
      * the {{ t.leaves }} to {{ t.destination }}{{ ' (' ~ t.service ~ ')' if chance(0.5) }}: {{ t.status }}
      {% endfor %}
      {{ 'Ring ' ~ phone ~ ' for help.' if chance(0.5) else 'The ticket office shuts at 19:30.' }}
  - text: |
      | Arrives | Departs {{ origin }} | Bound for | Running |
      |---|---|---|---|
      {% for t in trips %}
      | {{ t.arrives }} | {{ t.leaves }} | {{ t.destination }} | {{ t.status }} |
      {% endfor %}
      {{ 'Operated by ' ~ operator if chance(0.6) }}
  - locales: [de_DE, de_AT]
    text: |
      Abfahrt {{ origin }} am {{ valid }}
      Zug | Zeit | Ziel | Gleis | Hinweis
      {% for t in trips %}
      {{ t.service }} | {{ t.leaves }} | {{ t.destination }} | {{ t.platform }} | {{ t.status }}
      {% endfor %}
      {{ 'Betreiber: ' ~ operator if chance(0.5) else 'Auskunft: ' ~ phone }}

fields:
  - {fact: origin, keys: [origin, departure_station], descriptions: [Where the services leave from]}
  - {fact: operator, keys: [operator, company]}
  - {fact: valid, keys: [travel_date, timetable_date], descriptions: [The day that the times apply to]}
  - {fact: phone, keys: [enquiries_phone, helpline]}
  - {fact: first, keys: [first_listed_departure, earliest_scheduled_time], descriptions: ["The earliest departure time, even if cancelled"]}
  - {fact: last, keys: [last_listed_departure, latest_scheduled_departure], descriptions: ["The latest departure time, even if cancelled"]}
  - {fact: last_stop, keys: [last_row_destination, final_listed_destination], descriptions: [Where the last listed service goes]}
  - fact: evening
    keys: [evening_services, departures]
    descriptions: ["Only those scheduled to leave at 18:00 or later, cancelled or not"]
    needs_description: true
    fields:
      - {fact: leaves, keys: [departure_time, departs]}
      - {fact: destination, keys: [destination, to]}
      - {fact: arrives, keys: [arrival_time, arrives]}
      - {fact: platform, keys: [platform, bay]}
      - {fact: service, keys: [service_number, service_code]}
  - fact: withdrawn
    keys: [cancelled_services, cancellations]
    descriptions: [Those that will not run]
    fields:
      - {fact: leaves, keys: [scheduled_time, departure_time]}
      - {fact: destination, keys: [destination, to]}
      - {fact: service, keys: [service_number, service_code]}
  - {fact: morning, item: leaves, keys: [morning_departures, early_times], descriptions: [Every listed departure time before noon], needs_description: true}
  - {fact: flying, item: leaves, keys: [airport_departures, times], descriptions: [Every listed departure time of a service to the airport], needs_description: true}
  - {fact: trips, item: destination, keys: [destinations, places_served], descriptions: [Each destination once], needs_description: true}
