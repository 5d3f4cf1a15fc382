-- The field 'stores' holds the generation, and then the durable stores that have had a range installed
-- in it. A space follows each.
local function lists(stores, store)
  return string.find(stores, ' ' .. store .. ' ', 1, true) ~= nil
end

