locales: [en_US]

words:
  services: [checkout-api, auth-gateway, billing-worker, search-indexer, media-proxy, orders, notify-svc, report-builder, inventory-sync]
  machines: [web, app, db, edge, batch, node]
  stages: [[production, prod], [production, live], [staging, stg], [staging, staging], [development, dev]]
  faults: [connection pool exhausted, upstream timed out after 30s, No space left on device, deadlock detected on table orders, TLS handshake failed, "token rejected: signature mismatch",
    out of memory while resizing image, duplicate key value violates unique constraint, broker unreachable, permission denied for relation users, unexpected end of JSON input]
  cautions: [slow query took 4.2s, certificate expires in 9 days, disk usage at 86%, deprecated option 'pool_size' ignored, retry budget nearly spent, clock skew of 3s, queue depth above 500]
  routine: [health check passed, config reloaded, cache warmed, 0 errors in last batch, worker started, rotated error.log, snapshot complete, listening on port 8080]
  exceptions: [TimeoutError, ConnectionResetError, OperationalError, RuntimeError, UpstreamError, StorageException]
  paths: [/api/v2/orders, /login, "/search?q=lamp&page=2", /cart/items/88, /v1/users/me, /upload, /reports/2291/export.csv, /webhooks/payment]
  agents: [curl/8.4.0, python-requests/2.31, Mozilla/5.0 (X11; Linux x86_64), okhttp/4.12.0, Go-http-client/2.0]
  outcome_says: [[true, Recovered after a restart], [true, Back to normal since the rollback], [true, Cleared by itself], [false, Still firing], [false, Acknowledged but not fixed], [false, Restart did not help]]
  urgency_says: [[critical, SEV1 (critical)], [critical, CRIT], [high, High], [high, P2 - high], [medium, Moderate], [medium, Downgraded from critical to medium], [low, Minor], [low, Low]]

facts:
  apps: shuffled(services)
  service: text(apps[0])
  host: text(pick(machines) ~ pick('-', '', '-eu-', '-us-') ~ '%02d'|format(between(1, 24)))
  stage: label(*pick(stages))
  when: day(2019)
  logged: date(when)
  hour: between(0, 23)
  minutes: some(range(60), 7)|sort
  bad: shuffled(faults)
  iffy: shuffled(cautions)
  fine: shuffled(routine)
  size: between(3, 6)
  failing: between(0, size - 1)
  entries:
    count: size
    facts:
      grade: "'error' if index == failing else pick('error', 'warning', 'info', 'info') if index > failing else pick('warning', 'info')"
      time: text('%02d:%02d:%02d'|format(hour, minutes[index], between(0, 59)))
      message: text({'error':bad, 'warning':iffy, 'info':fine}[grade][index])
  errors: entries|selectattr('grade', 'eq', 'error')|list
  warnings: entries|selectattr('grade', 'eq', 'warning')|list
  fault: errors[0].message
  moment: errors[0].time
  exception: text(pick(exceptions))
  client: text(pick('192.0.2.', '198.51.100.', '203.0.113.') ~ between(2, 250))
  peer: "'10.' ~ between(0, 9) ~ '.' ~ between(0, 20) ~ '.' ~ between(2, 250)"
  verb: pick('GET', 'GET', 'POST', 'PUT', 'DELETE', 'PATCH')
  method: label(verb, verb)
  routes: shuffled(paths)
  path: text(routes[0])
  code: number(pick(500, 502, 503, 504))
  duration: number(between(40, 9000))
  user: text(fake.user_name())
  trace: text(fake.hexify(pick('^^^^^^^^', 'req-^^^^^^', '^^^^-^^^^')))
  outcome: label(*pick(outcome_says))
  urgency: label(*pick(urgency_says))

layouts:
  - text: |
      {% set tags = pick({'error': 'ERROR', 'warning': 'WARN', 'info': 'INFO'}, {'error': '[E]', 'warning': '[W]', 'info': '[I]'}) %}
      {{ '==> ' ~ stage ~ ' <==' if chance(0.7) }}
      {% for e in entries %}
      {{ logged.written('%Y-%m-%d') }} {{ e.time }} {{ tags[e.grade] }} [{{ service }}] {{ e.message }}{{ ' (user=' ~ user ~ ' request=' ~ trace ~ ')' if loop.index0 == failing and chance(0.85) }}
      {% endfor %}
  - text: |
      -- Journal of {{ logged.written('%a %Y-%m-%d') }}{{ ' (env: ' ~ stage ~ ')' if chance(0.6) }} --
      {% set pid = between(300, 9000) %}
      {% for e in entries %}
      {{ e.time }} {{ host }} {{ service }}[{{ pid }}]: {{ e.grade }}: {{ e.message }}{{ ' [' ~ method ~ ' ' ~ path ~ ' status=' ~ code ~ ' trace=' ~ trace ~ ']' if loop.index0 == failing and chance(0.7) }}
      {% endfor %}
  - text: |
      access.log
      {{ peer }} - - [{{ when.strftime('%d/%b/%Y') }}:{{ '%02d:%02d:00'|format(hour, minutes[0]) }} +0000] "GET {{ routes[1] }} HTTP/1.1" {{ pick(200, 204, 304) }} {{ between(0, 9000) }}
      {{ client }} - {{ user if chance(0.7) else '-' }} [{{ logged.written('%d/%b/%Y') }}:{{ moment }} +0000] "{{ method }} {{ path }} HTTP/1.1" {{ code }} {{ between(90, 900) }} "{{ pick(agents) }}"{{ ' ' ~ duration ~ 'ms' if chance(0.7) }}
      error.log
      {{ moment }} [error] {{ fault }}, upstream: {{ peer }}:8080{{ ', server: ' ~ host if chance(0.7) }}
  - text: |
      {{ pick('[ALERT]', 'Incident opened:', 'PAGE') }} {{ service }}
      {% for caption, fact in some([('Environment', stage), ('Host', host), ('Severity', urgency), ('Trace', trace), ('HTTP status', code), ('Exception', exception)], between(5, 6)) %}
      {{ caption }}: {{ fact }}
      {% endfor %}
      Error: {{ fault }}
      First seen: {{ logged.written('%b %-d, %Y') }} {{ moment }} UTC
      Not affected: {{ apps[1] }}, {{ apps[2] }}
      On call: {{ fake.name() }}
      {{ 'Update: ' ~ outcome if chance(0.85) }}
  - text: |
      {% set is_json = chance(0.7) %}
      {% set pairs = [('level', 'error'), ('time', moment), ('msg', fault)] + some([('svc', service), ('env', stage), ('hostname', host), ('client_ip', client), ('upstream_ip', peer), ('user', user), ('request_id', trace), ('status', code), ('elapsed_ms', duration), ('timeout_ms', 30000), ('method', method), ('uri', path), ('exc', exception)], between(9, 13)) %}
      {% if is_json %}
      { {%- for k, v in pairs %}"{{ k }}":"{{ v }}"{{ ',' if not loop.last }}{% endfor -%} }
      {% else %}
      {% for k, v in pairs %}{{ k }}={{ '"' ~ v ~ '"' if k == 'msg' else v }} {% endfor %}
      {% endif %}
  - text: |
      {{ fake.first_name() }}: {{ pick('anyone seen this?', 'got paged for this') }} it's {{ service }} on {{ stage }}{{ ', not ' ~ apps[1] ~ ' like I said earlier' if chance(0.7) }}
      {{ moment }} ERROR {{ method }} {{ path }} -> {{ code }}{{ ' in ' ~ duration ~ ' ms' if chance(0.7) }}
      Traceback (most recent call last):
        File "app/{{ pick('views', 'handlers', 'tasks') }}.py", line {{ between(10, 400) }}, in {{ pick('dispatch', 'handle', 'run') }}
      {{ exception }}: {{ fault }}
      {{ fake.first_name() }}: {{ outcome if chance(0.85) else 'which box is that?' }}

fields:
  - {fact: fault, keys: [first_error_message, first_error], descriptions: ["The text of the earliest error, without its level, type or context"]}
  - {fact: moment, keys: [first_error_time, time_of_first_error], descriptions: ["The clock time alone, as HH:MM:SS"], needs_description: true}
  - {fact: logged, keys: [date, log_date]}
  - {fact: service, keys: [service, application, component], descriptions: [The program that failed]}
  - {fact: host, keys: [host, hostname, server]}
  - {fact: stage, keys: [environment, env], choices: [production, staging, development]}
  - {fact: urgency, keys: [incident_priority, alert_severity], choices: [critical, high, medium, low], descriptions: ["The severity that an alert assigns, not a log level"], needs_description: true}
  - {fact: outcome, keys: [resolved, is_fixed], descriptions: [Whether the problem is said to be over]}
  - {fact: exception, keys: [exception_class, exception_type]}
  - keys: [failed_request, failing_request]
    fields:
      - {fact: code, keys: [status, status_code]}
      - {fact: method, keys: [method, http_method], choices: [GET, POST, PUT, PATCH, DELETE]}
      - {fact: path, keys: [path, uri], descriptions: [With any query string]}
  - {fact: user, keys: [username, user_account], descriptions: [The account that met the error]}
  - {fact: trace, keys: [request_id, trace_id, correlation_id]}
  - fact: errors
    keys: [errors, error_entries]
    descriptions: ["Error-level entries only, each once"]
    fields:
      - {fact: message, keys: [message, text]}
      - {fact: time, keys: [time, clock_time], descriptions: ["HH:MM:SS"]}
  - {fact: warnings, item: message, keys: [warnings, warning_messages], descriptions: [The text of each warning-level line]}
