-- ARGV[2]: the latest believable time. ARGV[3]: a random cursor. ARGV[4..]: slots, or none for all.
-- Answers in lines: now, since, then a slot and its record for each record.
local time = redis.call('TIME')
local now = time[1] .. string.format('%03d', math.floor(time[2] / 1000))
if tonumber(now) > tonumber(ARGV[2]) then
  return now .. '\n' .. now
end

local memory = redis.call('HMGET', KEYS[1], 'since', 'replid')
local since = memory[1]
if not since or (replid and replid ~= memory[2]) then
  since = now
  redis.call('HSET', KEYS[1], 'since', since, 'replid', replid or 'unknown', 'cursor', ARGV[3])
end

local lines = { now, since }
local function add(slot, record)
  if record and tonumber(slot) then
    lines[#lines + 1] = slot
    lines[#lines + 1] = record
  end
end
if #ARGV > 3 then
  for i = 4, #ARGV do
    add(ARGV[i], redis.call('HGET', KEYS[1], ARGV[i]))
  end
else
  local fields = redis.call('HGETALL', KEYS[1])
  for i = 1, #fields, 2 do
    add(fields[i], fields[i + 1])
  end
end
return table.concat(lines, '\n')
