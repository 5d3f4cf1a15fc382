-- ARGV[3]: the since that the caller read. ARGV[4]: whether the server vouched for that reading.
-- Then, in threes: slot, expected record or 'none', new record.
-- Answers in lines: 'written', then each slot that was.
local records = {}
inEachDatabase(function()
  for i = 5, #ARGV, 3 do
    records[i] = further(records[i], redis.call('HGET', KEYS[1], ARGV[i]))
  end
end)

local lines = { 'written' }
local stoppedVouching = ARGV[4] == 'true' and not replid
if not stoppedVouching and poolSince() == ARGV[3] then
  for i = 5, #ARGV, 3 do
    if (records[i] or 'none') == ARGV[i + 1] then
      inEachDatabase(function()
        redis.call('HSET', KEYS[1], ARGV[i], ARGV[i + 2])
      end)
      lines[#lines + 1] = ARGV[i]
    end
  end
end
return table.concat(lines, '\n')
