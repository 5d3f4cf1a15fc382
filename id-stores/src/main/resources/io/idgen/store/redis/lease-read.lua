-- ARGV[3]: the latest believable moment. ARGV[4]: a random cursor. ARGV[5]: a recent reading of the
-- server's clock, or ''. ARGV[6..]: slots, or none for all.
-- Answers in lines: now or '-', whether the server vouches, since or '-', then each slot and its record.
local lines = { now or '-', tostring(replid ~= false), '-' }
if now and tonumber(now) > tonumber(ARGV[3]) then
  return table.concat(lines, '\n')
end

local since = poolSince(now or (ARGV[5] ~= '' and ARGV[5]), ARGV[4])
local records = {}
inEachDatabase(function()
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

if since then
  lines[3] = since
  for slot, record in pairs(records) do
    lines[#lines + 1] = slot
    lines[#lines + 1] = record
  end
end
return table.concat(lines, '\n')
