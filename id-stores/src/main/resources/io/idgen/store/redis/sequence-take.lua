-- ARGV[2..6]: floor, width, low water, client, length of a turn to fetch (0: wants none).
-- Answers: generation, whether taken, the number below those taken, end, whether to fetch.
local state = redis.call('HMGET', KEYS[1], 'generation', 'replid', 'value', 'end')
local generation, value, last = state[1], state[3], state[4]
if not generation or (replid and replid ~= state[2]) then
  local time = redis.call('TIME')
  generation = redis.sha1hex(table.concat({ replid or '', time[1], time[2], ARGV[5] }, ':'))
  last = last or '0'
  value = last
  redis.call('HSET', KEYS[1], 'generation', generation, 'replid', replid or 'unknown',
    'value', value, 'end', last, 'fetch-until', 0)
end

value = raise(value, ARGV[2])
local left, width = minus(last, value), tonumber(ARGV[3])
local taken = left > 0 and left >= width
if taken then
  redis.call('HINCRBY', KEYS[1], 'value', ARGV[3])
end

local fetch = false
if ARGV[6] ~= '0' and (not taken or left - width < tonumber(ARGV[4])) then
  local time = redis.call('TIME')
  local now, length = time[1] * 1000 + math.floor(time[2] / 1000), tonumber(ARGV[6])
  local turn = redis.call('HMGET', KEYS[1], 'fetcher', 'fetch-until')
  local remaining = tonumber(turn[2]) - now
  -- More than its length remains of a turn only if the clock was set back.
  if remaining <= 0 or remaining > length then
    redis.call('HSET', KEYS[1], 'fetcher', ARGV[5], 'fetch-until', string.format('%.0f', now + length))
    fetch = true
  else
    fetch = turn[1] == ARGV[5]
  end
end
return table.concat({ generation, tostring(taken), value, last, tostring(fetch) }, ' ')
