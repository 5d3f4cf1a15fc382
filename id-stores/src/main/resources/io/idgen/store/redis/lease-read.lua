-- ARGV[3]: the latest believable moment. ARGV[4]: a random cursor. ARGV[5]: a recent reading of the
-- server's clock, or ''. ARGV[6..]: slots, or none for all.
-- Answers in lines: now or '-', whether the server vouches, since or '-', then each slot and its record.
local lines = { now or '-', tostring(replid ~= false), '-' }
if now and tonumber(now) > tonumber(ARGV[3]) then
  return table.concat(lines, '\n')
end

local newSince = now or (ARGV[5] ~= '' and ARGV[5])
local since, broken, records = false, false, {}
inEachDatabase(function()
  local remembered = rememberedSince()
  if remembered then
    since = later(since, remembered)
  elseif newSince then
    redis.call('HSET', KEYS[1], 'since', newSince, 'replid', replid or 'unknown', 'cursor', ARGV[4])
    since = later(since, newSince)
  else
    broken = true
  end

  for i = 6, #ARGV do
    records[ARGV[i]] = further(records[ARGV[i]], redis.call('HGET', KEYS[1], ARGV[i])) or nil
  end
  local fields = #ARGV < 6 and redis.call('HGETALL', KEYS[1]) or {}
  for i = 1, #fields, 2 do
    if tonumber(fields[i]) then
      records[fields[i]] = further(records[fields[i]], fields[i + 1])
    end
  end
end)

if not broken then
  lines[3] = since
  for slot, record in pairs(records) do
    lines[#lines + 1] = slot
    lines[#lines + 1] = record
  end
end
return table.concat(lines, '\n')
