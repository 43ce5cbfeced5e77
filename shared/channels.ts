export const REQUEST_CHANNEL = 'parlour:request';
export const UPDATE_CHANNEL = 'parlour:update';
